//! Object streams (ISO 32000-1, 7.5.7), in which small objects are compressed together.
//!
//! A book's tables are thousands of objects that differ only in a few rising numbers. Padded to one
//! width, and stored as each row's difference from the row above, they take a third of the room.

use lopdf::{Dictionary, dictionary};

/// A row's width must be a multiple of this, which holds two entries of the index.
pub(super) const NARROWEST: usize = 50;
const MOST_OBJECTS: usize = 1000;
const MOST_BYTES: usize = 1 << 18;

#[derive(Default)]
pub(super) struct Pack {
    /// Each object's number, and where it starts.
    objects: Vec<(u32, usize)>,
    body: Vec<u8>,
}

impl Pack {
    /// Adds an object, padded to whole rows if they have a `width`. Returns whether it is now full.
    pub(super) fn push(&mut self, number: u32, bytes: &[u8], width: Option<usize>) -> bool {
        self.objects.push((number, self.body.len()));
        self.body.extend(bytes);
        self.body.push(b'\n');
        pad(&mut self.body, width);
        self.objects.len() == MOST_OBJECTS || self.body.len() >= MOST_BYTES
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        self.objects.iter().map(|object| object.0)
    }

    /// The stream's dictionary and its data, still to be deflated.
    pub(super) fn stream(&self, width: Option<usize>) -> (Dictionary, Vec<u8>) {
        let mut data = Vec::with_capacity(self.objects.len() * NARROWEST + self.body.len());
        for &(number, start) in &self.objects {
            let end = data.len() + NARROWEST / 2;
            for integer in [number as usize, start] {
                data.extend(itoa::Buffer::new().format(integer).as_bytes());
                data.push(b' ');
            }
            data.resize(if width.is_some() { end } else { data.len() }, b' ');
        }
        pad(&mut data, width);
        let mut dictionary = dictionary! { "Type" => "ObjStm", "N" => self.objects.len() as i64, "First" => data.len() as i64 };
        data.extend(&self.body);
        let data = if let Some(width) = width { differences(&data, width, &mut dictionary) } else { data };
        (dictionary, data)
    }
}

fn pad(data: &mut Vec<u8>, width: Option<usize>) {
    data.resize(data.len().next_multiple_of(width.unwrap_or(1)), b' ');
}

/// Rows of that width as their differences from the row above (7.4.4.4), as `dictionary` then says.
pub(super) fn differences(data: &[u8], width: usize, dictionary: &mut Dictionary) -> Vec<u8> {
    const UP: u8 = 2;
    dictionary.set("DecodeParms", dictionary! { "Predictor" => 12, "Columns" => width as i64 });
    let (mut predicted, zeros) = (Vec::with_capacity(data.len() + data.len() / width), vec![0; width]);
    let mut above = &zeros[..];
    for row in data.chunks(width) {
        predicted.push(UP);
        predicted.extend(row.iter().zip(above).map(|(byte, above)| byte.wrapping_sub(*above)));
        above = row;
    }
    predicted
}
