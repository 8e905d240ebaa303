//! Where each object of a file is (ISO 32000-1, 7.5.8). A large book has millions, so they are
//! written in sections, each of which points to the last.

use lopdf::{Dictionary, Object};

use super::pack;

/// How many make a section. A book of 500 Sudokus needs only one.
const SECTION: usize = if cfg!(test) { 1000 } else { 1 << 17 };

pub(super) struct CrossReferences {
    /// Each object's number, with its type and two fields in one byte, five and two.
    entries: Vec<(u32, [u8; 8])>,
    /// The offset of the last section.
    previous: Option<u64>,
}

impl CrossReferences {
    pub(super) fn new() -> Self {
        let mut references = Self { entries: Vec::new(), previous: None };
        references.add(0, (0, 0, 65535));
        references
    }

    fn add(&mut self, number: u32, (kind, first, second): (u64, u64, u16)) {
        self.entries.push((number, (kind << 56 | first << 16 | u64::from(second)).to_be_bytes()));
    }

    pub(super) fn add_stream(&mut self, number: u32, offset: u64) {
        self.add(number, (1, offset, 0));
    }

    /// Notes the objects that a stream holds.
    pub(super) fn add_packed(&mut self, stream: u32, numbers: impl Iterator<Item = u32>) {
        numbers.zip(0..).for_each(|(number, place)| self.add(number, (2, stream.into(), place)));
    }

    pub(super) fn fill_a_section(&self) -> bool {
        self.entries.len() >= SECTION
    }

    /// Takes them all out, as the data of a stream that will have the highest `number` so far and
    /// that offset, and whose dictionary is `trailer`.
    pub(super) fn section(&mut self, number: u32, offset: u64, trailer: &mut Dictionary) -> Vec<u8> {
        self.add_stream(number, offset);
        self.entries.sort_unstable_by_key(|entry| entry.0);
        let runs = self.entries.chunk_by(|one, next| one.0 + 1 == next.0);
        let index = runs.flat_map(|run| [run[0].0.into(), run.len() as i64].map(Object::Integer));
        trailer.set("Index", Vec::from_iter(index));
        // Some readers take no field wider than four bytes, so five are used only when needed.
        let width = if offset >> 32 == 0 { 4 } else { 5 };
        let mut table = Vec::with_capacity(self.entries.len() * (width + 3));
        for (_, entry) in self.entries.drain(..) {
            table.push(entry[0]);
            table.extend(&entry[6 - width..]);
        }
        let table = pack::differences(&table, width + 3, trailer);
        trailer.set("Type", "XRef");
        trailer.set("Size", i64::from(number) + 1);
        trailer.set("W", vec![1.into(), (width as i64).into(), 2.into()]);
        if let Some(previous) = self.previous.replace(offset) {
            trailer.set("Prev", previous as i64);
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use lopdf::{Document, dictionary};

    use crate::pdf::file::File;

    #[test]
    fn every_object_is_found_through_several_sections() {
        let mut bytes = Vec::new();
        let mut file = File::new(&mut bytes).unwrap();
        let early = file.reserve();
        let ids: Vec<_> = (0..25_000).map(|number| file.add(number).unwrap()).collect();
        file.put(early, -1).unwrap();
        file.finish(dictionary! { "Type" => "Catalog" }, dictionary! {}).unwrap();

        assert!(bytes.windows(5).filter(|window| window == b"/Prev").count() > 1);
        let document = Document::load_mem(&bytes).unwrap();
        assert!(document.catalog().unwrap().has(b"Type"));
        for (id, number) in [early].into_iter().chain(ids).zip(-1..) {
            assert_eq!(document.get_object(id).unwrap().as_i64().unwrap(), number);
        }
    }
}
