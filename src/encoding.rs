//! Text files in whatever encoding they were saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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
