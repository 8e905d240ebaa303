//! Text files in whatever encoding they were saved in.

use std::io::{BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Result};

const LONGEST_LINE: usize = 1 << 20;

/// The encoding of a file that starts with `head`, which may end in mid-character.
pub(crate) fn sniff(head: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return encoding;
    }
    // Without a byte-order mark, UTF-16 shows as a zero beside each digit, comma and line end.
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > 4 * even.min(odd) && even.max(odd) * 40 > head.len() {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    match std::str::from_utf8(head) {
        Err(fault) if fault.error_len().is_some() => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(head, false);
            detector.guess(None, Utf8Detection::Deny)
        }
        _ => UTF_8,
    }
}

/// A whole file as text, without its byte-order mark and with `\n` ending every line.
pub(crate) fn decode(bytes: &[u8]) -> String {
    // The added line end settles a last byte that could be the start of a UTF-8 character.
    let encoding = sniff(&[bytes, b"\n\n"].concat());
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// A file as UTF-8 without a byte-order mark, converted as it is read.
pub(crate) fn decoder(bytes: impl Read, encoding: &'static Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).strip_bom(true).build(bytes)
}

/// The lines of a UTF-8 stream, whichever way they end.
pub(crate) struct Lines<R> {
    text: R,
    line: Vec<u8>,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(text: R) -> Self {
        Self { text, line: Vec::new(), after_return: false }
    }

    /// The next line, which lasts until the one after is asked for.
    pub(crate) fn next(&mut self) -> Result<Option<&str>> {
        self.line.clear();
        loop {
            let buffer = self.text.fill_buf()?;
            if std::mem::take(&mut self.after_return) && buffer.starts_with(b"\n") {
                self.text.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.text.consume(used);
            if self.line.len() > LONGEST_LINE {
                return Err(
                    Error::new("the line is past the limit of 1 MiB").with_hint("write one puzzle to a line")
                );
            }
            if end.is_some() || used == 0 {
                let line = str::from_utf8(&self.line).map_err(|_| Error::new("this is not text"))?;
                return Ok((used > 0 || !line.is_empty()).then_some(line));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_notepad_saves() {
        let text = "Zoë\r\nRené";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let files = [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &little[..]].concat(),
            [b"\xFE\xFF", &big[..]].concat(),
            little,
            big,
            b"Zo\xEB\r\nRen\xE9".to_vec(),
        ];
        for file in files {
            assert_eq!(decode(&file), "Zoë\nRené", "{file:?}");
        }
    }
}
