//! Saying what is left out, and where.

/// Where the reader is, in terms that a user can look up.
#[derive(Clone, Default)]
pub(super) struct Place {
    /// Such as "in a header" or "section 2"; `None` among the body's paragraphs.
    pub part: Option<String>,
    pub paragraphs: usize,
    pub last_words: String,
}

impl Place {
    pub(super) fn named(part: String) -> Self {
        Self { part: Some(part), ..Self::default() }
    }
}

/// Each sort of loss once, in the order in which they were first met.
#[derive(Default)]
pub(super) struct Warnings {
    losses: Vec<Loss>,
    /// How many there were of further sorts.
    unlisted: usize,
}

struct Loss {
    what: String,
    first_places: Vec<String>,
    last_place: String,
    places: usize,
}

impl Warnings {
    /// More than these help nobody.
    const MOST_SORTS: usize = 50;
    const MOST_PLACES: usize = 3;

    pub(super) fn add(&mut self, place: &Place, what: &str) {
        let Place { part, paragraphs, last_words } = place;
        let place = match part {
            Some(part) => part.clone(),
            None if last_words.is_empty() => format!("paragraph {}", (*paragraphs).max(1)),
            None => format!("paragraph {paragraphs}, after \"{last_words}\""),
        };
        let is_full = self.losses.len() == Self::MOST_SORTS;
        match self.losses.iter_mut().find(|loss| loss.what == what) {
            Some(loss) if loss.last_place == place => {}
            Some(loss) => {
                loss.places += 1;
                if loss.places <= Self::MOST_PLACES {
                    loss.first_places.push(place.clone());
                }
                loss.last_place = place;
            }
            None if is_full => self.unlisted += 1,
            None => self.losses.push(Loss {
                what: what.into(),
                first_places: vec![place.clone()],
                last_place: place,
                places: 1,
            }),
        }
    }
}

impl From<Warnings> for Vec<String> {
    fn from(warnings: Warnings) -> Self {
        let mut all = Vec::new();
        for Loss { what, first_places, places, .. } in warnings.losses {
            if places > Warnings::MOST_PLACES {
                all.push(format!("{}: {what} (and {} more like it)", first_places[0], places - 1));
            } else {
                all.extend(first_places.iter().map(|place| format!("{place}: {what}")));
            }
        }
        if warnings.unlisted > 0 {
            all.push(format!("{} more things cannot be converted", warnings.unlisted));
        }
        all
    }
}
