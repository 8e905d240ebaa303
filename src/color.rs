//! Colours.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Color(pub [u8; 3]);

impl Color {
    pub(crate) const BLACK: Self = Self::grey(0);
    pub(crate) const WHITE: Self = Self::grey(255);

    pub(crate) const fn grey(lightness: u8) -> Self {
        Self([lightness; 3])
    }

    /// Reads `1F4E79`, `#1f4e79` or `#248`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits: Vec<u8> = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|c| Some(c.to_digit(16)? as u8))
            .collect::<Option<_>>()?;
        match digits[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r, rr, g, gg, b, bb] => Some(Self([r << 4 | rr, g << 4 | gg, b << 4 | bb])),
            _ => None,
        }
    }

    pub(crate) fn hex(self) -> String {
        let [r, g, b] = self.0;
        format!("{r:02X}{g:02X}{b:02X}")
    }

    /// How light it looks on a black-and-white copy (Rec. 601).
    pub(crate) fn luma(self) -> u8 {
        let [r, g, b] = self.0.map(u32::from);
        ((299 * r + 587 * g + 114 * b + 500) / 1000) as u8
    }

    /// This colour laid on `backdrop`, with an opacity from 0 to 255.
    pub(crate) fn over(self, backdrop: Self, opacity: u8) -> Self {
        let opacity = u32::from(opacity);
        let mix = |i: usize| {
            (u32::from(self.0[i]) * opacity + u32::from(backdrop.0[i]) * (255 - opacity) + 127) / 255
        };
        Self([0, 1, 2].map(|i| mix(i) as u8))
    }
}
