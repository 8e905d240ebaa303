//! The questions that a sheet draws on: sums, words with clues, or pictures with their names.
//!
//! Every kind needs different answers, and sums to 1000 are too many to list. So answers are drawn
//! first, and then prompts for them.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::OnceLock,
};

use super::{
    question::{Origin, Prompt, Question, is_printable},
    spec::{self, Practice},
};
use crate::{
    Error,
    figure::Phrase,
    puzzles::{Material, words::Word},
    seed::Rng,
    user_text::fold,
};

/// An answer's prompts are counted no further.
pub(super) const PLENTY: usize = 40;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Questions {
    pub(super) origin: Origin,
    answers: Vec<Answer>,
    /// For each family of sums, or for the one list, the places of its answers.
    strands: Vec<Vec<usize>>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Answer {
    pub text: String,
    /// How many prompts have it, up to [`PLENTY`].
    pub count: usize,
    prompts: Prompts,
}

#[derive(Debug, PartialEq, Eq)]
enum Prompts {
    /// All the sums that have this value.
    Sums(u32),
    Listed(Vec<Prompt>),
}

impl Answer {
    /// Whether it is a word without a clue.
    fn lacks_clue(&self) -> bool {
        matches!(&self.prompts, Prompts::Listed(prompts) if prompts[..] == [Prompt::Text(self.text.clone())])
    }
}

impl Questions {
    /// Those of the material, or else the level's.
    pub(super) fn chosen(level: u8, material: &Material) -> &Self {
        static OF_LEVELS: [OnceLock<Questions>; 10] = [const { OnceLock::new() }; 10];
        material.questions.as_deref().unwrap_or_else(|| {
            OF_LEVELS[usize::from(level) - 1].get_or_init(|| {
                let mut questions = Self::of_sums(spec::of_level(level));
                questions.origin.by_level = true;
                questions
            })
        })
    }

    pub(crate) fn of_sums(practice: &[Practice]) -> Self {
        let mut found: BTreeMap<u32, (BTreeSet<_>, Vec<usize>)> = BTreeMap::new();
        for (strand, family) in practice.iter().enumerate() {
            for value in family.answers() {
                let mut sums = family.sums(value).take(PLENTY).peekable();
                if sums.peek().is_some() {
                    let (known, strands) = found.entry(value).or_default();
                    known.extend(sums);
                    strands.push(strand);
                }
            }
        }
        let mut strands = vec![Vec::new(); practice.len()];
        let mut answers = Vec::new();
        for (value, (sums, own)) in found {
            own.into_iter().for_each(|strand| strands[strand].push(answers.len()));
            let count = sums.len().min(PLENTY);
            answers.push(Answer { text: value.to_string(), count, prompts: Prompts::Sums(value) });
        }
        Self { origin: Origin { practice: practice.into(), ..Origin::default() }, answers, strands }
    }

    /// A word without a clue is its own prompt. `left_out` gets a sentence for each word that will not do.
    pub(crate) fn of_words(
        heading: Option<&str>,
        words: impl Iterator<Item = Word>,
        left_out: &mut Vec<String>,
    ) -> Self {
        let mut listed: Vec<(String, Vec<Prompt>)> = Vec::new();
        let (mut places, mut asked) = (HashMap::new(), HashMap::new());
        for word in words {
            let prompt = word.clue.clone().map_or_else(|| Prompt::Text(word.text.clone()), Prompt::from);
            let (Prompt::Text(text) | Prompt::Picture(text)) = &prompt;
            if !is_printable(text) || !is_printable(&word.text) {
                left_out.push(word.remark("has a clue that is too long, or cannot be printed"));
                continue;
            }
            let answer = fold(&word.text);
            match asked.get(&fold(text)) {
                Some(earlier) if *earlier == answer => continue,
                Some(_) => {
                    left_out.push(word.remark("has the same clue as an earlier word"));
                    continue;
                }
                None => asked.insert(fold(text), answer.clone()),
            };
            let place = *places.entry(answer).or_insert(listed.len());
            if place == listed.len() {
                listed.push((word.text, Vec::new()));
            }
            listed[place].1.push(prompt);
        }
        let answer = |(text, mut prompts): (String, Vec<Prompt>)| {
            if prompts.len() > 1 {
                prompts.retain(|prompt| !matches!(prompt, Prompt::Text(own) if fold(own) == fold(&text)));
            }
            Answer { text, count: prompts.len().min(PLENTY), prompts: Prompts::Listed(prompts) }
        };
        Self {
            origin: Origin { list: heading.map(String::from), ..Origin::default() },
            strands: vec![(0..listed.len()).collect()],
            answers: listed.into_iter().map(answer).collect(),
        }
    }

    /// What a page names in place of a level.
    pub(crate) fn name(&self) -> Phrase {
        self.origin.name()
    }

    pub(super) fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The texts that a list asks.
    pub(super) fn listed_prompts(&self) -> impl Iterator<Item = &str> {
        let listed = self.answers.iter().flat_map(|answer| match &answer.prompts {
            Prompts::Listed(prompts) => &prompts[..],
            Prompts::Sums(_) => &[],
        });
        listed.filter_map(|prompt| if let Prompt::Text(text) = prompt { Some(&**text) } else { None })
    }

    /// All its answers in a random order, in which the families of sums take turns.
    pub(super) fn shuffled(&self, rng: &mut Rng) -> Vec<&Answer> {
        let mut seen = HashSet::new();
        let places = in_turns(self.strands.clone(), rng).into_iter().filter(|&place| seen.insert(place));
        places.map(|place| &self.answers[place]).collect()
    }

    /// The same without the words that lack a clue, and a warning if there are any.
    pub(super) fn with_clues(&self, kind: &str, rng: &mut Rng) -> (Vec<&Answer>, Vec<String>) {
        let mut answers = self.shuffled(rng);
        answers.retain(|answer| !answer.lacks_clue());
        let warning = self.answers.iter().find(|answer| answer.lacks_clue()).map(|first| {
            let count = self.answers.len() - answers.len();
            format!(
                "each {kind} leaves out the words without a clue, {count} in all, such as \"{}\"",
                first.text
            )
        });
        (answers, warning.into_iter().collect())
    }

    /// Up to `wanted` different questions that have this answer.
    pub(super) fn asking(&self, answer: &Answer, wanted: usize, rng: &mut Rng) -> Vec<Question> {
        let mut prompts = match &answer.prompts {
            Prompts::Listed(prompts) => in_turns(vec![prompts.clone()], rng),
            &Prompts::Sums(value) => {
                let families = self.origin.practice.iter().map(|family| family.sums(value).collect());
                let mut seen = BTreeSet::new();
                let sums = in_turns(families.collect(), rng).into_iter().filter(|&sum| seen.insert(sum));
                sums.take(wanted).map(|sum| Prompt::Text(sum.to_string())).collect()
            }
        };
        prompts.truncate(wanted);
        prompts.into_iter().map(|prompt| Question { prompt, answer: answer.text.clone() }).collect()
    }

    /// A question for each of these answers.
    pub(super) fn one_each(&self, answers: &[&Answer], rng: &mut Rng) -> Vec<Question> {
        answers.iter().flat_map(|answer| self.asking(answer, 1, rng)).collect()
    }

    /// The refusal for `what`, which needs more different answers than the `usable` ones. `otherwise`
    /// ends its hint.
    pub(super) fn too_few(&self, what: &str, needed: usize, usable: usize, otherwise: &str) -> Error {
        let specs: Vec<String> = self.origin.practice.iter().map(Practice::to_string).collect();
        let (source, more) = match &specs[..] {
            [] if usable < self.answers.len() => {
                ("the words with clues have".into(), "give more words a clue, as in \"cat - chat\"")
            }
            [] => ("the list has".into(), "add words"),
            _ if self.origin.by_level => {
                (format!("this level's sums ({}) have", specs.join(" ")), "choose another --level")
            }
            _ => (format!("{} has", specs.join(" with ")), "practise more tables, or a higher limit"),
        };
        self.refusal(format!("{what} needs {needed} different answers, and {source} {usable}"))
            .with_hint(format!("{more}{otherwise}"))
    }

    /// An error about these questions, for the key that chose them.
    pub(super) fn refusal(&self, message: String) -> Error {
        Error::usage(message).for_key(match &self.origin {
            Origin { by_level: true, .. } => "level",
            Origin { practice, .. } if practice.is_empty() => "words",
            _ => "practice",
        })
    }
}

/// Shuffles each list, and then takes one from each in turn until all are used up.
pub(super) fn in_turns<T>(mut lists: Vec<Vec<T>>, rng: &mut Rng) -> Vec<T> {
    rng.shuffle(&mut lists);
    lists.iter_mut().for_each(|list| rng.shuffle(list));
    let mut all = Vec::new();
    while !lists.is_empty() {
        all.extend(lists.iter_mut().filter_map(Vec::pop));
        lists.retain(|list| !list.is_empty());
    }
    all
}
