//! Text files in whatever encoding they were saved in.

use std::io::{BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_4, ISO_8859_13, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1257,
};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Result};

const LONGEST_LINE: usize = 1 << 20;

/// The encoding of a file that starts with `head`, which may end in mid-character.
pub(crate) fn sniff(head: &[u8]) -> &'static Encoding {
    sniff_in(head, "")
}

fn sniff_in(head: &[u8], language: &str) -> &'static Encoding {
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
        Err(fault) if fault.error_len().is_some() => legacy(head, language),
        _ => UTF_8,
    }
}

/// The detector is made for web pages. A short list with one "Anaïs" in it needs some help.
fn legacy(head: &[u8], language: &str) -> &'static Encoding {
    /// The letters that Latvian and Lithuanian cannot do without: š, ž, ā, ī, ū, ų and ę.
    const BALTIC: [u8; 9] = [0xD0, 0xF0, 0xDE, 0xFE, 0xE2, 0xEE, 0xFB, 0xF8, 0xE6];
    // The detector takes its hint as a country's domain.
    let domains: [(&str, &[u8]); 4] = [("zh", b"cn"), ("ja", b"jp"), ("ru", b"ru"), ("tg", b"tj")];
    let domain = domains.iter().find(|domain| domain.0 == language).map(|domain| domain.1);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, false);
    let (guess, reads_well) = (detector.guess(domain, Utf8Detection::Deny), |encoding: &'static Encoding| {
        is_plausible(&encoding.decode(head).0)
    });
    if [WINDOWS_1257, ISO_8859_4, ISO_8859_13].contains(&guess)
        && !head.iter().any(|byte| BALTIC.contains(byte))
    {
        WINDOWS_1252
    } else if guess == WINDOWS_1252
        && !reads_well(guess)
        && head.iter().all(|&byte| byte < 0xA0)
        && reads_well(MACINTOSH)
    {
        // What Excel for Mac calls CSV.
        MACINTOSH
    } else {
        guess
    }
}

/// Whether no word has a sign, or an accented capital, after a small letter.
fn is_plausible(text: &str) -> bool {
    let fits = |c: char| c.is_ascii() || c.is_lowercase() || c.is_whitespace() || "’”»…–—".contains(c);
    text.chars().zip(text.chars().skip(1)).all(|(before, c)| !before.is_lowercase() || fits(c))
}

/// Whether an encoding was guessed from so little that the reader of the text should check it.
fn is_doubtful(bytes: &[u8], encoding: &'static Encoding, text: &str) -> bool {
    if [UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) {
        return false;
    }
    // Turkish and Icelandic differ in these, and Cyrillic read as Western is all accents.
    let all_accents = bytes.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xC0));
    let looks_western =
        encoding == WINDOWS_1252 && !all_accents && !text.contains(['ð', 'Ð', 'þ', 'Þ', 'ý', 'Ý']);
    !is_plausible(text) || (!looks_western && bytes.iter().filter(|byte| !byte.is_ascii()).count() < 16)
}

/// A whole file as text, without its byte-order mark and with `\n` ending every line.
pub(crate) fn decode(bytes: &[u8]) -> String {
    decode_in(bytes, "").0
}

/// The same for a file that may be in `language`. Also says whether its encoding is in doubt.
pub(crate) fn decode_in(bytes: &[u8], language: &str) -> (String, bool) {
    // The added line end settles a last byte that could be the start of a UTF-8 character.
    let encoding = sniff_in(&[bytes, b"\n\n"].concat(), language);
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let doubtful = is_doubtful(bytes, encoding, &text);
    (text, doubtful)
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
    fn a_short_list_is_read_rightly_or_doubted() {
        let cases = [
            (WINDOWS_1252, "Anaïs", true),
            (WINDOWS_1252, "Loïc O’Brien", true),
            (WINDOWS_1257, "Jānis Bērziņš", false),
            (MACINTOSH, "Zoë\nJosé", true),
            (encoding_rs::WINDOWS_1251, "Иван\nОльга", true),
            (encoding_rs::WINDOWS_1251, "Иван", false),
            (encoding_rs::WINDOWS_1254, "Çağla", false),
        ];
        for (encoding, names, readable) in cases {
            let list = format!("Name\nSam\n{names}\nTom\n");
            let bytes = encoding.encode(&list).0;
            assert!(if readable { decode(&bytes) == list } else { decode_in(&bytes, "").1 }, "{names}");
        }
        assert!(!decode_in(b"Zo\xEB\nAna\xEFs", "").1);
        assert_eq!(decode_in(&encoding_rs::GBK.encode("王芳\n李明").0, "zh").0, "王芳\n李明");
    }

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
