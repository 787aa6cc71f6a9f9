//! What search knows of English. The words of a subject come from its glossary.

use std::sync::LazyLock;

use fnv::FnvHashSet;
use frostem::{Algorithm, Stemmer};

/// Words that join or ask, and the padding of a teacher's wording.
const FILLERS: &str = "a able about above according accurately actually also am among an and approximately are as \
    at be because been being below best both but by call called can choose commonly compared considered correct correctly \
    could describe described describes did do does doing during e effectively eg essentially etc following for from \
    generally get gets had happen happens has have having he here how i ie if in into is it its itself just known let \
    lets likely mainly many may me mean means meant might much my named normally of often on onto or our primarily primary purpose quite really refer \
    referred refers regarding respect roughly s select she should simply so some specific specifically statement \
    statements such said say says tend tends term termed terminology terms than that the their them themselves then there therefore these \
    they this those though thus to traditionally true typical typically us use used uses using usually various very \
    via versus vs was we were what whats when where whereas whether which while who whom whose why will with would you your";

/// Words that say little of what is asked, however seldom the course uses them.
const SLIGHT: &str = "achieve advantage allow almost already approach attraction basic behind benefit characteristic chief \
    classic common component concept consist contain current description example fit given good help idea include involve \
    job key kind make modern name nearly normal now originally part perform play possible present provide reason \
    responsible role serve situation sort take technique technology tell thing today type useful usual way year \
    account acronym affirmation again although answer anyone ask assume back belong case certain claim classmate colleague come \
    consider course discover else enough entirely ever exactly expect explain explanation fact far find friend go goes \
    hear her him his hope imagine indicate instructor intend know lab learn lecture letter like look matter mind moment \
    newcomer notice obtain offer out particular people perfectly please principal principally probable professor put question \
    recall recommend remember respectively saw see seem seen semester sense sit someone something speak still student \
    suggest suppose sure taken talk team textbook think told try turn up want well widely wish wrote yet yourself";

/// Words that relate things. They can decide a key, but not what a question is about.
const RELATIONS: &str = "after all another any before between each every inside more most only other over per same through within";

/// Words that open a test's question, and only say what to do.
const ORDERS: &str = "briefly define discuss explain identify summarize";
/// These do so before "the". Elsewhere they may be part of a term, as in "state space".
const ORDERS_BEFORE_THE: &str = "compare give list name outline state";

const NEGATIONS: &str =
    "cannot except instead lack lacks neither never no none nor not nothing rather unlike without";

/// A claim with one of these says more than a sentence without it.
const ABSOLUTES: &str = "always any completely entirely exclusively guarantee guaranteed guarantees identical must only proves regardless solely";

const NUMBERS: [(&str, &str); 16] = [
    ("one", "1"),
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("nine", "9"),
    ("ten", "10"),
    ("eleven", "11"),
    ("twelve", "12"),
    ("sixteen", "16"),
    ("twenty", "20"),
    ("thirty", "30"),
    ("sixty", "60"),
];

/// British letters, the American ones, and what may follow them in a word. Both a text and a query are respelled,
/// so it does no harm that "precise" is too.
const SPELLINGS: [(&str, &str, &str); 7] = [
    ("is", "iz", "e es ed ing er ers ation ations able"),
    ("lys", "lyz", "e ed ing er ers"),
    ("our", "or", " s ed ing al ite hood"),
    ("tre", "ter", " s"),
    ("bre", "ber", " s"),
    ("ell", "el", "ed ing"),
    ("ence", "ense", " s"),
];

/// Lines of words that can stand for each other, with their opposites after a bar. Hyphens join a phrase.
pub const THESAURUS: &str = include_str!("thesaurus.txt");

fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == word.as_bytes())
}

pub fn is_filler(folded: &str) -> bool {
    static ALL: LazyLock<FnvHashSet<&str>> = LazyLock::new(|| FILLERS.split(' ').collect());
    ALL.contains(folded)
}

pub fn is_slight(stem: &str) -> bool {
    static ALL: LazyLock<FnvHashSet<String>> = LazyLock::new(|| {
        SLIGHT.split(' ').map(|word| Stemmer::new(Algorithm::English).stem(word).into()).collect()
    });
    ALL.contains(stem)
}

pub fn is_relation(folded: &str) -> bool {
    is_among(folded, RELATIONS)
}

pub fn is_order(folded: &str, rest: &str) -> bool {
    is_among(folded, ORDERS) || (is_among(folded, ORDERS_BEFORE_THE) && rest.starts_with("the "))
}

pub fn is_negation(folded: &str) -> bool {
    folded.ends_with("n't") || is_among(folded, NEGATIONS)
}

pub fn is_absolute(folded: &str) -> bool {
    is_among(folded, ABSOLUTES)
}

/// Whether it scales a figure, as in "a half-warp".
pub fn is_multiple(folded: &str) -> bool {
    is_among(folded, "dozen half quarter twice")
}

/// Whether a sentence leaves its subject to the one before.
pub fn refers_back(sentence: &str) -> bool {
    is_among(sentence.split(' ').next().unwrap_or_default(), "Also It Its Often Their These They This")
}

pub fn respell(word: String) -> String {
    if let Some((_, digits)) = NUMBERS.iter().find(|(name, _)| *name == word) {
        return (*digits).into();
    }
    let respelled = SPELLINGS.iter().find_map(|(british, american, endings)| {
        // This runs on every word, and `rsplit_once` is slow to set up.
        let start = word
            .as_bytes()
            .windows(british.len())
            .rposition(|letters| letters[0] == british.as_bytes()[0] && letters == british.as_bytes())?;
        let (before, after) = (&word[..start], &word[start + british.len()..]);
        // "Hour" and "rise" are too short, and of the words in "-ence" only these have two spellings.
        let is_british = if *british == "ence" { matches!(before, "lic" | "def") } else { before.len() > 1 };
        (is_british && is_among(after, endings)).then(|| [before, american, after].concat())
    });
    respelled.unwrap_or(word)
}
