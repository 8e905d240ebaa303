//! Letters as small numbers, and the scripts that they come from.

use std::num::NonZeroU16;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

/// What fills one square: a grapheme, by its place from 1 in an [`Alphabet`]. An empty square
/// then takes no more room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Letter(NonZeroU16);

impl Letter {
    fn at(index: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// The letters of one puzzle, in the order in which they were met.
#[derive(Debug, Clone, Default)]
pub(super) struct Alphabet {
    texts: Vec<CompactString>,
    skeletons: Vec<char>,
}

impl Alphabet {
    /// The letter for a grapheme, which is added if it is new. The limits on words and grids keep
    /// their number within 16 bits.
    pub(super) fn letter(&mut self, text: &str) -> Letter {
        if let Some(place) = self.texts.iter().position(|known| known == text) {
            return Letter::at(place);
        }
        let letter = Letter::at(self.texts.len());
        // A book keeps thousands of alphabets, which doubling would leave half empty.
        self.texts.reserve_exact(1);
        self.texts.push(text.into());
        self.skeletons.push(skeleton(text));
        letter
    }

    pub(super) fn len(&self) -> usize {
        self.texts.len()
    }

    pub(super) fn text(&self, letter: Letter) -> &str {
        &self.texts[letter.index()]
    }

    pub(super) fn skeleton(&self, letter: Letter) -> char {
        self.skeletons[letter.index()]
    }

    pub(super) fn skeletons(&self) -> &[char] {
        &self.skeletons
    }

    pub(super) fn spell(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.text(letter)).collect()
    }

    /// The common letters of each script that is in use, in lower case.
    pub(super) fn common_letters(&self) -> String {
        let mut sets = Vec::new();
        for first in self.texts.iter().filter_map(|text| text.chars().next()) {
            let set = common_letters_beside(first);
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets.concat()
    }
}

/// A letter as a quick eye takes it: without its case, its accents or its final form.
pub(super) fn skeleton(letter: &str) -> char {
    const KATAKANA_TO_HIRAGANA: u32 = 'ア' as u32 - 'あ' as u32;
    let first = letter.chars().next().unwrap_or_default();
    // A Hangul syllable would come apart into its sounds.
    let base = if ('가'..='힣').contains(&first) { first } else { first.nfd().next().unwrap_or(first) };
    match base.to_lowercase().next().unwrap_or(base) {
        'ı' => 'i',
        'ς' => 'σ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        kana @ 'ァ'..='ヶ' => char::from_u32(u32::from(kana) - KATAKANA_TO_HIRAGANA).unwrap_or(kana),
        other => other,
    }
}

pub(super) fn reads_from_the_right(text: &str) -> bool {
    use unicode_bidi::{BidiClass, bidi_class};
    text.chars().any(|c| !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

/// Letters that every language in the same script has, so that none looks foreign as filler.
fn common_letters_beside(letter: char) -> &'static str {
    match letter.script() {
        Script::Latin => "abcdefghijklmnopqrstuvwxyz",
        Script::Cyrillic => "абвгдежзклмнопрстуфхчш",
        Script::Greek => "αβγδεζηθικλμνξοπρστυφχψω",
        Script::Hebrew => "אבגדהוזחטיכלמנסעפצקרשת",
        Script::Arabic => "ابتثجحخدذرزسشصضطظعغفقلمنو",
        Script::Armenian => "աբգդեզթիլխկհմյնշոպջսվտրցք",
        Script::Georgian => "აბგდევზთიკლმნოპრსტუფქშჩცხ",
        Script::Devanagari => "कखगघचजटडतथदधनपफबभमयरलवशसह",
        Script::Thai => "กขคงจชดตถทนบปผพมยรลวสหอ",
        Script::Hiragana => {
            "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"
        }
        Script::Katakana => {
            "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"
        }
        Script::Hangul => "가나다라마바사아차카타파하고노도로모소오구누두루무수우기니리미이",
        Script::Han => {
            "人大小山川水火木土天月田上下中左右手目耳石花草竹林森雨空金白青早先生年文名本米走方光明星春秋冬夏"
        }
        _ if letter.is_ascii_digit() => "0123456789",
        _ => "",
    }
}
