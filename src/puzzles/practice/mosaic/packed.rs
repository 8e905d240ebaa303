//! A mosaic's hundreds of questions in one text, which takes an eighth of the memory.

use serde::{Deserialize, Serialize};

use crate::puzzles::practice::question::{Prompt, Question};

const END: char = '\0';
const TEXT: &str = "t";
const PICTURE: &str = "p";

/// For each question its sort of prompt, the prompt and the answer, the last two followed by [`END`].
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<Question>", into = "Vec<Question>")]
pub(super) struct PackedQuestions(Box<str>);

impl PackedQuestions {
    pub(super) fn all(&self) -> Vec<Question> {
        let mut fields = self.0.split_terminator(END);
        let next = || {
            let prompt = match fields.next()?.split_at(1) {
                (PICTURE, name) => Prompt::Picture(name.into()),
                (_, text) => Prompt::Text(text.into()),
            };
            Some(Question { prompt, answer: fields.next()?.into() })
        };
        std::iter::from_fn(next).collect()
    }
}

impl TryFrom<Vec<Question>> for PackedQuestions {
    type Error = &'static str;

    fn try_from(questions: Vec<Question>) -> Result<Self, Self::Error> {
        let mut packed = String::new();
        for Question { prompt, answer } in &questions {
            let (sort, text) = match prompt {
                Prompt::Text(text) => (TEXT, text),
                Prompt::Picture(name) => (PICTURE, name),
            };
            if text.contains(END) || answer.contains(END) {
                return Err("a question or its answer cannot be printed");
            }
            packed += &format!("{sort}{text}{END}{answer}{END}");
        }
        Ok(Self(packed.into()))
    }
}

impl From<PackedQuestions> for Vec<Question> {
    fn from(packed: PackedQuestions) -> Self {
        packed.all()
    }
}
