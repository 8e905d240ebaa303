//! JPEG at the level of markers, for what its decoder does not tell.

/// How every JPEG file starts.
const JPEG: &[u8] = b"\xFF\xD8";
const START_OF_SCAN: u8 = 0xDA;

/// What the markers of a JPEG say.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub components: u8,
    /// Whether each scan has only part of it, as in a progressive one, so that all must be held.
    pub is_in_scans: bool,
    /// How many samples there are to a pixel, in quarters.
    pub quarter_samples: u64,
    /// Whether it reaches its end marker. If not, the decoder would fill the rest with grey and say
    /// nothing.
    pub is_whole: bool,
}

pub(super) fn frame(bytes: &[u8]) -> Option<Frame> {
    let mut frame: Option<Frame> = None;
    let mut at = bytes.starts_with(JPEG).then_some(JPEG.len())?;
    while let Some(skipped) = bytes.get(at..).and_then(|rest| memchr::memchr(0xFF, rest)) {
        at += skipped + 1;
        match bytes[at..] {
            [0xD9, ..] => return frame.map(|frame| Frame { is_whole: true, ..frame }),
            // Stuffing, padding and markers that have no length.
            [0x00 | 0x01 | 0xFF | 0xD0..=0xD8, ..] => {}
            [marker, high, low, ref segment @ ..] => {
                if let (0xC0..=0xC2, [_, _, _, _, _, components, rest @ ..]) = (marker, segment) {
                    let factors = rest
                        .chunks_exact(3)
                        .take((*components).into())
                        .map(|own| u64::from(own[1] >> 4) * u64::from(own[1] & 15));
                    let quarter_samples =
                        4 * factors.clone().sum::<u64>() / factors.max().unwrap_or(1).max(1);
                    frame = Some(Frame {
                        components: *components,
                        is_in_scans: marker == 0xC2,
                        quarter_samples,
                        is_whole: false,
                    });
                }
                if let (START_OF_SCAN, Some(frame), [components, ..]) = (marker, &mut frame, segment) {
                    frame.is_in_scans |= *components < frame.components;
                }
                at += 1 + usize::from(u16::from_be_bytes([high, low]));
            }
            _ => break,
        }
    }
    frame
}
