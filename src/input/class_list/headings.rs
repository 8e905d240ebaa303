//! The row of headings, and what each heading says of its column.

use std::collections::HashSet;

use super::cells::{self, can_be_name};
use crate::{
    input::table::{self, HEAD, Row, heading_words, is_among, mentions},
    user_text::fold,
};

// A heading is judged by its words, as `heading_words` gives them, so that they may come in any order.
// None may be a common name, unless `is_data` doubts it.
const NAME: &str = "name names nombre nombres nom noms nome nomes namen naam nimi namn navn nume nama jmeno \
    имя ном ονομα שם اسم الاسم 名前 名字 なまえ 이름";
const PERSON: &str = "pupil pupils student students child children childs learner learners resident \
    participant camper kid kids kindes enfant lenfant leleve alumno alumna alumnos alumnado estudiante eleve \
    eleves elev elever schuler schulerin schulers aluno aluna alunos alunno alunna alunni studente leerling \
    leerlingen oppilas uczen tanulo ogrenci siswa ученик ученика учащиися учащегося учень хонанда التلميذ \
    الطالب الطالبة 学生 生徒 학생";
const FULL: &str = "full fullname display completo complet vollstandiger studentname pupilname childname learnername \
    lastfirst nominativo lengkap hovaten hoten фио піб ονοματεπωνυμο 氏名 姓名 学生姓名 生徒氏名 児童名 성명";
const FIRST: &str = "first firstname firstnames fname forename forenames given givenname christianname christiannames \
    prenom prenoms \
    vorname vornamen rufname primeiro voornaam roepnaam fornamn fornavn etunimi imie prenume keresztnev adı імя פרטי 名";
const PREFERRED: &str = "preferred preferredname";
const NICKNAME: &str = "nickname chosenname known";
const PARTICLE: &str = "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels";
const LAST: &str = "last lastname lname longname langname surname surnames family familyname apellido apellidos famille nachname \
    familienname sobrenome apelido cognome achternaam efternamn efternavn etternavn sukunimi nazwisko prijmeni \
    priezvisko prezime vezeteknev soyadı soyadi soyad фамилия прізвище насаб επωνυμο משפחה 姓";
const LINKS: &str = "legal of the as and or s de del do da des la l y e et und a i o si in adi и ва primer segundo \
    paterno materno отчество ф о";
const LEVEL: &str =
    "level levels difficulty sudokulevel puzzlelevel nivel niveau stufe уровень сатҳ レベル 难度 级别 等级";
const GROUP: &str =
    "group groups set ability abilitygroup table grupo groupe gruppe группа гуруҳ グループ 小组 组";
const QUALIFIERS: &str = "sudoku puzzle ability";
const LEAVING: &str = "leaving leaver left exit withdrawal withdrawn austritt austrittsdatum sortie baja";
const ADULTS: &str = "parent parents guardian guardians carer carers mother father contact emergency adult eltern mutter vater \
    pere mere responsable padre madre padres mae pai responsavel";
/// Words of headings over anything else, and that turn "name" into somebody else's.
const OTHER: &str = "id no nr number upn email mail e address town city country phone gender sex age dob \
    birth born date year grade class form reg section role status score mark notes comments parent parents \
    guardian carer mother father contact teacher tutor school user username login middle file course house \
    team boys girls classe klasse clase curso turma класс";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Full,
    First,
    /// Often left empty, and so used only if there is no other first name.
    Nickname,
    /// Such as "van der", which Dutch lists keep apart.
    Particle,
    Last,
    /// A whole name; but beside a first or a last name, perhaps the other one.
    Name,
    /// "Name" with words that are not known, as in "Name of swimmer".
    SomeName,
    Level,
    Group,
    Other,
}

impl Role {
    pub(super) fn is_name(self) -> bool {
        !matches!(self, Self::Level | Self::Group | Self::Other)
    }
}

pub(super) fn role(heading: &str) -> Option<Role> {
    if heading.contains('@') {
        return None;
    }
    let (main, aside) = heading.split_once('(').unwrap_or((heading, ""));
    let words = words_of(main);
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    let only = |lists: &[&str]| words.iter().all(|word| lists.iter().any(|list| is_among(word, list)));
    let is_other = |word: &String| (is_among(word, OTHER) || is_among(word, GROUP)) && !is_among(word, LINKS);
    if has(LEVEL) && only(&[LEVEL, QUALIFIERS]) {
        return Some(Role::Level);
    }
    if has(GROUP) && only(&[GROUP, QUALIFIERS]) {
        return Some(Role::Group);
    }
    if has(PARTICLE) {
        return Some(Role::Particle);
    }
    let is_somebody_elses = mentions(aside, "parent guardian teacher contact");
    if words.iter().any(is_other) || is_somebody_elses || main.contains(['#', '№']) {
        return Some(Role::Other);
    }
    // "Apellido 1" is a heading, and "Pupil 1" a pupil.
    if !only(&[
        NAME,
        PERSON,
        FULL,
        FIRST,
        PREFERRED,
        NICKNAME,
        LAST,
        LINKS,
        if has(LAST) { "1 2" } else { "" },
    ]) {
        // As in a form's "What is your child's name?"
        let is_short = (words.len() <= 4 || has(PERSON) && main.ends_with('?'))
            && !main.contains(|c: char| c.is_numeric() || c == ':');
        return (is_short && has("name names nombre surname forename")).then_some(Role::SomeName);
    }
    let is_joined =
        has(NAME) && (has("y e et und и ва") || has("имя nombre nombres") || main.contains([',', '/', '&']));
    match (has(FIRST), has(LAST)) {
        _ if has(FULL) || words == ["ф", "и", "о"] => Some(Role::Full),
        (true, true) => Some(Role::Full),
        (false, true) if is_joined => Some(Role::Full),
        (true, false) if has("nom") || is_joined => Some(Role::Full),
        (true, false) => Some(Role::First),
        (false, true) => Some(Role::Last),
        _ if has(PREFERRED) => Some(Role::First),
        _ if has(NICKNAME) => Some(Role::Nickname),
        _ => (has(NAME) || has(PERSON)).then_some(Role::Name),
    }
}

/// A heading's words, as one if that is a known one: `foreName`, or `Họ và tên`.
fn words_of(heading: &str) -> Vec<String> {
    let words = heading_words(heading);
    let joined = words.concat();
    if [FULL, FIRST, NICKNAME, LAST].iter().any(|list| is_among(&joined, list)) {
        vec![joined]
    } else {
        words
    }
}

/// Whether a heading says that its column is about the pupils, and not just about somebody.
pub(super) fn speaks_of_pupils(heading: &str) -> bool {
    mentions(heading, PERSON)
}

pub(super) fn is_preferred(heading: &str) -> bool {
    mentions(heading, PREFERRED)
}

/// Such as "Leaving date".
pub(super) fn is_of_leaving(heading: &str) -> bool {
    mentions(heading, LEAVING)
}

pub(super) fn speaks_of_names(heading: &str) -> bool {
    mentions(heading, NAME)
}

pub(super) fn speaks_of_adults(heading: &str) -> bool {
    mentions(heading, ADULTS)
}

/// The headings in that row. Where a name's heading comes twice, and the row above gives one to
/// adults, that one takes its owner: "Parent First name".
pub(super) fn with_owners(rows: &[Row], index: usize) -> Row {
    let is_of_names = |cell: &str| role(cell).is_some_and(Role::is_name);
    let mut heading = rows[index].clone();
    let mut seen = HashSet::new();
    let repeats = rows[index].filled().any(|cell| is_of_names(cell) && !seen.insert(cell));
    let Some(above) = rows[..index].last().filter(|_| repeats) else { return heading };
    // Not a title, such as "Parent conferences".
    let is_owners_word =
        |word: &String| [ADULTS, LINKS, "details information 1 2"].iter().any(|list| is_among(word, list));
    let mut owner = "";
    for (column, cell) in heading.cells.iter_mut().enumerate() {
        owner = Some(above.cell(column)).filter(|own| !own.is_empty()).unwrap_or(owner);
        if is_of_names(cell) && speaks_of_adults(owner) && heading_words(owner).iter().all(is_owners_word) {
            *cell = format!("{owner} {cell}");
        }
    }
    heading
}

/// Whether a row is nothing but headings of names.
pub(super) fn are_of_names(row: &Row) -> bool {
    row.filled().count() > 1 && row.filled().all(|cell| role(cell).is_some_and(Role::is_name))
}

/// The column that `wanted` is the heading of.
pub(super) fn column_called(row: &Row, wanted: &str) -> Option<usize> {
    let is_number = wanted.trim().parse::<usize>().is_ok();
    row.cells.iter().position(|cell| !is_number && !cell.is_empty() && fold(cell) == fold(wanted))
}

/// How many headings a row has, if one of them is a name's or is `wanted`; otherwise 0.
pub(super) fn count(row: &Row, wanted: &[String]) -> usize {
    let roles: Vec<Role> = row.filled().filter_map(role).collect();
    // The user's word outweighs ours.
    let called =
        wanted.iter().filter(|wanted| column_called(row, wanted).is_some()).count() * row.cells.len();
    if called > 0 || roles.iter().any(|role| role.is_name()) { called + roles.len() } else { 0 }
}

/// The place of the row of headings.
pub(super) fn find(rows: &[Row], wanted: &[String]) -> Option<usize> {
    let head = 0..rows.len().min(HEAD);
    let is_called = |index: usize| wanted.iter().any(|wanted| column_called(&rows[index], wanted).is_some());
    let candidates = head
        .clone()
        .filter(|&index| count(&rows[index], wanted) > 0 && (is_called(index) || !is_data(rows, index)));
    candidates
        .rev()
        .max_by_key(|&index| count(&rows[index], wanted))
        .or_else(|| head.into_iter().find(|&index| heads_other_things(rows, index)))
}

/// Whether a row that has a heading's word in it is really a pupil's, or a label and its value.
fn is_data(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let is_name_heading = |cell: &String| role(cell).is_some_and(Role::is_name);
    let Some(column) = row.cells.iter().position(is_name_heading) else { return true };
    if row.cells.iter().any(|cell| cell.contains('@')) {
        return true;
    }
    if row.filled().filter_map(role).count() > 1 {
        return false;
    }
    let cell = row.cell(column);
    let is_label =
        cell.ends_with(':') && !row.cell(column + 1).is_empty() && !row.cell(column + 1).ends_with(':');
    let is_like =
        |other: &Row| other.filled().count() == row.filled().count() && can_be_name(other.cell(column));
    let follows_pupils = index > 0
        && is_like(&rows[index - 1])
        && cells::not_a_pupil(rows[index - 1].cell(column), true).is_none();
    let is_a_value = rows.iter().any(|other| other.cell(column) == cell && other.cells != row.cells);
    let follows_a_name = column > 0
        && rows.iter().skip(index).take(HEAD).all(|row| can_be_name(row.cell(column - 1)))
        && !cells::repeat(table::column(&rows[index + 1..], column - 1));
    // These are surnames and roles too.
    let is_doubtful =
        is_among(&fold(cell), "child childs last first student pupil learner family nome nama camper kid");
    is_label
        || is_a_value
        || (is_doubtful && (follows_pupils || follows_a_name))
        || (role(cell) == Some(Role::SomeName) && follows_pupils)
}

/// Whether a row is of headings, though none is known to mean a name: its cells are all words, and
/// they are known ones, or stand over addresses or numbers.
fn heads_other_things(rows: &[Row], index: usize) -> bool {
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let is_first_full = row.filled().count() > 1 && rows[..index].iter().all(|row| row.filled().count() < 2);
    let stands_over_data = |column: usize| {
        let mut under = table::column(below, column).peekable();
        can_be_name(row.cell(column))
            && cells::levels(row.cell(column), &[]).is_none()
            && under.peek().is_some()
            && under.all(|cell| !can_be_name(cell))
    };
    let is_wordy = row.filled().all(|cell| !cell.contains('@') && !cell.contains(char::is_numeric));
    let all_known = row.filled().all(|cell| role(cell).is_some());
    let has_known = row.filled().any(|cell| matches!(role(cell), Some(Role::Level | Role::Group)));
    is_first_full
        && is_wordy
        && (all_known || has_known || has_compounds(row) || (0..row.cells.len()).any(stands_over_data))
}

/// Whether several cells end in a word for "name", as *Eesnimi* and *Perenimi* do.
fn has_compounds(row: &Row) -> bool {
    let is_compound = |cell: &&str| {
        let cell = fold(cell);
        NAME.split(' ').any(|name| name.chars().count() > 3 && cell.ends_with(name))
    };
    row.filled().filter(is_compound).count() > 1
}
