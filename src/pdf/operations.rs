//! A page's operations, on their way through printpdf into its content stream.
//!
//! printpdf takes a microsecond and a kilobyte for each, so those that a page has thousands of are
//! handed to it as text, many in one.

use printpdf::{Op, PdfDocument, PdfPage, PdfSaveOptions, Pt};

use super::file::push_integer;

/// How many operations printpdf is given at a time.
const PORTION: usize = 240;
/// How a list of glyphs ends.
const SHOW: &str = ">]TJ";

#[derive(Default)]
pub(super) struct Operations {
    waiting: Vec<Op>,
    /// Those that come after the waiting ones, as text.
    text: String,
    content: Vec<u8>,
}

impl Operations {
    pub(super) fn push(&mut self, operation: Op) {
        self.end_text();
        self.waiting.push(operation);
    }

    /// The text, ready for the next operation.
    pub(super) fn line(&mut self) -> &mut String {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        &mut self.text
    }

    pub(super) fn operator(&mut self, name: &str, operands: &[f32]) {
        let text = self.line();
        for &operand in operands {
            push_real(text, operand);
            text.push(' ');
        }
        text.push_str(name);
    }

    /// Shows a glyph, so many thousandths of an em `back` from the end of the last. It joins the
    /// last one's list if nothing has come between.
    pub(super) fn glyph(&mut self, code: u16, back: i64) {
        let goes_on = self.text.ends_with(SHOW);
        if goes_on {
            self.text.truncate(self.text.len() - SHOW.len() + usize::from(back != 0));
        } else {
            self.line().push('[');
        }
        if back != 0 {
            push_integer(&mut self.text, back);
        }
        if back != 0 || !goes_on {
            self.text.push('<');
        }
        let digit = |shift: u16| char::from(b"0123456789ABCDEF"[usize::from(code >> shift & 15)]);
        self.text.extend([12, 8, 4, 0].map(digit));
        self.text.push_str(SHOW);
    }

    /// Encodes what is waiting if it is much. Only between items, whose operations belong together.
    pub(super) fn encode_if_many(&mut self) {
        if self.waiting.len() >= PORTION {
            self.encode();
        }
    }

    pub(super) fn into_content(mut self) -> Vec<u8> {
        self.encode();
        self.content
    }

    fn end_text(&mut self) {
        if !self.text.is_empty() {
            self.waiting.push(Op::Unknown { key: self.text.clone(), value: Vec::new() });
            self.text.clear();
        }
    }

    /// printpdf writes a content stream only for a whole document.
    fn encode(&mut self) {
        self.end_text();
        let mut document = PdfDocument::new("");
        let operations = std::mem::take(&mut self.waiting);
        document.pages = vec![PdfPage::new(Pt(1.0).into(), Pt(1.0).into(), operations)];
        let options =
            PdfSaveOptions { optimize: false, subset_fonts: false, secure: false, image_optimization: None };
        let painted = document.to_lopdf_document(&options, &mut Vec::new());
        for page in painted.page_iter() {
            self.content.extend(painted.get_page_content(page));
        }
    }
}

/// Lengths are whole thousandths, which are far quicker to write than other real numbers.
fn push_real(text: &mut String, value: f32) {
    let thousandths = (value.abs() * 1000.0 + 0.5) as i32;
    if thousandths as f32 / 1000.0 != value.abs() {
        return text.push_str(&value.to_string());
    }
    if value < 0.0 {
        text.push('-');
    }
    push_integer(text, thousandths / 1000);
    if thousandths % 1000 != 0 {
        text.push('.');
        text.push_str(itoa::Buffer::new().format(1000 + thousandths % 1000)[1..].trim_end_matches('0'));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{pdf::file::round, seed::Rng};

    #[test]
    fn real_numbers_read_back_the_same() {
        let mut rng = Rng::new(1);
        let random =
            (0..20_000).map(|_| (rng.below(30_000_000) as f32 - 15e6) / 7.0_f32.powi(rng.below(9) as i32));
        for value in random.flat_map(|value| [value, round(value)]).chain([0.0, -0.0, -0.05, 1e12]) {
            let mut text = String::new();
            push_real(&mut text, value);
            assert_eq!(text.parse(), Ok(value), "{text}");
        }
    }

    #[test]
    fn glyphs_join_one_list_until_something_comes_between() {
        let mut operations = Operations::default();
        [(1, 0), (0xAB, 0), (3, -20)].into_iter().for_each(|(code, back)| operations.glyph(code, back));
        operations.operator("Tc", &[0.25]);
        operations.glyph(4, 7);
        assert_eq!(operations.text, "[<000100AB>-20<0003>]TJ\n0.25 Tc\n[7<0004>]TJ");
    }
}
