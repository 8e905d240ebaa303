//! The fonts that put signs on the keys of letters. Each sign becomes the Unicode character that is
//! most like it, of those that common fonts have.

/// Runs of characters, each from its first code. A space marks a code that has none.
type Runs = &'static [(u8, &'static str)];

const SYMBOL: Runs = &[
    (0x21, "!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"),
    (0x61, "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"),
    (0xA2, "′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|–↵"),
    (0xC4, "⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊"),
    (0xE5, "∑"),
];

const WINGDINGS: Runs = &[
    (0x21, "✎✂✁    ☎✆✉✉"),
    (0x3F, "✍✍✌   ☜☞☝☟ ☺😐☹ ☠⚐⚐✈☼ ❄"),
    (0x6C, "●❍■☐☐☐☐♦♦◆❖♦☒ ⌘❀✿"),
    (0x81, "①②③④⑤⑥⑦⑧⑨⑩ ❶❷❸❹❺❻❼❽❾❿"),
    (0x9E, "·•▪○○○◉◎❍▪☐ ✦★✶✴✹✵"),
    (0xB6, "✰"),
    (0xC3, "↲↳↰↱"),
    (0xD5, "⌫⌦◄➢▲▼←➲↑↓←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⇔⇕⇖⇗⇙⇘▭▫✗✓☒☑"),
];

const WINGDINGS_2: Runs = &[
    (0x21, "✎✒✎✏✄✂☎✆ ☐"),
    (0x30, "☐    ☐"),
    (0x3E, "☜☞☜☞☜☞☜☞☝☟☝☟"),
    (0x4F, "✗✓☒☑☒☒⊗⊗⊘⊘"),
    (0x6A, "①②③④⑤⑥⑦⑧⑨⑩ ❶❷❸❹❺❻❼❽❾❿"),
    (0x81, "○ ☽☾"),
    (0x95, "·•●●○○○◉◉◉·▪■■☐☐☐☐▣▣▣▣♦♦◆◆◇◈◈◈◈♦♦♦♦◊"),
    (0xC6, "++✚✚✚✚✚✕✕✕✕✖✖✖"),
    (0xE9, "★★"),
];

const WINGDINGS_3: Runs = &[(0x21, "←→↑↓↖↗↙↘"), (0x66, "←→↑↓↖↗↙↘↔↕▲▼△▽◀▶◁▷"), (0x7C, "◂▸▴")];

const WEBDINGS: Runs = &[(0x33, "◂▸▴▾"), (0x3C, "■●"), (0x61, "✓ ☐"), (0x67, "■"), (0x6E, "●"), (0x72, "✕")];

/// `None` if `font` is an ordinary one, or the sign is not known.
pub(super) fn character(code: char, font: &str) -> Option<char> {
    let fonts = [
        ("Symbol", SYMBOL),
        ("Wingdings", WINGDINGS),
        ("Wingdings 2", WINGDINGS_2),
        ("Wingdings 3", WINGDINGS_3),
        ("Webdings", WEBDINGS),
    ];
    let (_, runs) = fonts.into_iter().find(|known| known.0.eq_ignore_ascii_case(font))?;
    // Word moves the codes into a private range.
    let code = u8::try_from(u32::from(code).checked_sub(0xF000).unwrap_or(code.into())).ok()?;
    if code == b' ' {
        return Some(' ');
    }
    let (first, run) = runs.iter().rfind(|run| run.0 <= code)?;
    run.chars().nth(usize::from(code - first)).filter(|&sign| sign != ' ')
}
