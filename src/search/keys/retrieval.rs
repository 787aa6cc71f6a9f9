//! Which passages are worth reading for a question.

use crate::exchange::Draft;
use crate::search::index::Index;
use crate::search::passages::Address;
use crate::search::postings::Score;
use crate::search::query::wanted;
use crate::search::reading::read;

/// How many are taken: for the prompt, and for the prompt with each option.
const FOR_THE_PROMPT: usize = 30;
const FOR_AN_OPTION: usize = 6;
/// Explanations would make the index half as large again, so they are found through the likeliest topics.
const TOPICS: usize = 3;

/// Each with its BM25 score as a share of the best, or with none if only its topic brought it.
pub fn near(draft: &Draft, index: &Index) -> Vec<(Address, f32)> {
    let of_prompt = scores(&draft.prompt, index);
    let most = of_prompt.iter().map(|score| score.bm25).fold(f32::EPSILON, f32::max);
    let ranks: Vec<f32> = of_prompt.iter().map(|score| score.bm25 / most).collect();
    let mut near = best(&ranks, &|document| ranks[document], FOR_THE_PROMPT, index);
    for option in draft.answer.options() {
        let own = scores(&option.text, index);
        // Multiplied, so that a long prompt does not bring passages that lack the option.
        let worth = |document: usize| (of_prompt[document].bm25 + own[document].bm25) * own[document].covered;
        add_new(&mut near, best(&ranks, &worth, FOR_AN_OPTION, index));
    }
    let shelves = &index.shelves;
    let mut votes = vec![0.0_f32; shelves.catalog.topics.len()];
    for &(address, score) in &near {
        shelves.topic(address).into_iter().for_each(|topic| votes[topic] += score.powi(3));
    }
    for _ in 0..TOPICS {
        let Some(topic) = (0..votes.len())
            .filter(|&topic| votes[topic] > 0.0)
            .max_by(|&a, &b| votes[a].total_cmp(&votes[b]))
        else {
            break;
        };
        votes[topic] = 0.0;
        for (lesson, own) in shelves.library.lessons.iter().enumerate().filter(|(_, own)| own.topic == topic)
        {
            add_new(
                &mut near,
                (0..own.key_facts.len()).map(|fact| (Address::KeyFact(lesson, fact), 0.0)).collect(),
            );
        }
        let listed = shelves.catalog.listed().enumerate();
        let questions = listed.filter(|(_, (_, listing))| listing.topic == topic && shelves.is_open(listing));
        add_new(&mut near, questions.map(|(position, _)| (Address::Answered(position), 0.0)).collect());
    }
    near
}

fn add_new(near: &mut Vec<(Address, f32)>, mut more: Vec<(Address, f32)>) {
    more.retain(|(address, _)| near.iter().all(|(known, _)| known != address));
    near.extend(more);
}

fn scores(text: &str, Index { prepared, .. }: &Index) -> Vec<Score> {
    prepared.postings.scores(&wanted(&read(text, &prepared.lexicon), prepared))
}

fn best(
    ranks: &[f32],
    worth: &dyn Fn(usize) -> f32,
    count: usize,
    Index { shelves, addresses, .. }: &Index,
) -> Vec<(Address, f32)> {
    let as_evidence = |address| match address {
        Address::Term(_) | Address::Lesson(_) | Address::Block(..) | Address::KeyFact(..) => Some(address),
        Address::Prompt(position) => {
            let (_, listing) = shelves.catalog.listed().nth(position)?;
            shelves.is_open(listing).then_some(Address::Answered(position))
        }
        _ => None,
    };
    let mut best: Vec<(Address, usize)> = Vec::new();
    for (document, &address) in addresses.iter().enumerate() {
        let is_better = worth(document) > best.get(count - 1).map_or(0.0, |&(_, least)| worth(least));
        if let Some(address) = is_better.then(|| as_evidence(address)).flatten() {
            best.insert(
                best.partition_point(|&(_, other)| worth(other) >= worth(document)),
                (address, document),
            );
            best.truncate(count);
        }
    }
    best.iter().map(|&(address, document)| (address, ranks[document])).collect()
}
