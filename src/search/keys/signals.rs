//! What is measured of a statement. `weights.rs` has how much each measure speaks for an answer.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// Always 1.
    Start,
    /// The passage's BM25 score as a share of the best, or a stand-in for it.
    Rank,
    /// The share of the question, by weight, that the statement has.
    Stated,
    /// The same, counting the rest of the passage and its headings.
    Around,
    /// The share that it has only in another clause.
    Apart,
    /// The share of its names, numbers and terms that the statement has.
    ThingsStated,
    /// The same, counting the rest of the passage.
    ThingsAround,
    /// The answer is a number, and the question gives figures that the statement does not work from.
    Calculation,
    /// The same, counting less for what is far from the answer.
    Near,
    /// The logarithm of the weight that is shared.
    Amount,
    /// The weight of the most telling word that the passage lacks.
    HeaviestLack,
    /// Names and numbers of the question that the passage lacks.
    NameLacking,
    /// Names, numbers and terms of the question that the statement lacks.
    ThingElsewhere,
    /// Those of them for which it has another of the same sort.
    Neighbor,
    /// The logarithm of how many words the statement lacks.
    Lacking,
    /// The share of the question that the whole course lacks.
    Unknown,
    /// A name, number or term has another in its very place.
    ThingDisplaced,
    /// A word has another in its place, as "compute node" has in "login node".
    WordDisplaced,
    /// The statement is about another vendor than the question.
    OtherVendor,
    /// Names and numbers of the clause that the question lacks.
    OtherName,
    /// The share of the clause that the question and answer have.
    Explained,
    /// Words that follow each other in both.
    InOrder,
    /// A word is displaced in what is otherwise the same sentence, so it is no paraphrase.
    MinimalPair,
    /// A thing or an opposite is what differs in otherwise the same sentence.
    Altered,
    /// Words that come the other way round.
    OutOfOrder,
    /// Two neighboring names do, as in "compared with a CPU, a GPU…".
    Swapped,
    /// A thing is compared with in only one of the two. It is 2 if two have changed sides.
    OtherSide,
    /// The clause opens with a name or term that neither the question nor the answer has.
    OtherSubject,
    /// The statement lacks a word that has an opposite, such as "more" or "different".
    PolarLacking,
    /// Words of the question whose opposites the clause has.
    Opposite,
    /// Words of the question that the clause has, along with their opposites.
    OppositeBeside,
    /// The question asks for the slowest, say, and the clause does not say which that is.
    ExtremeLacking,
    /// The share of the question that only one of the two negates. For a claim that differs by a "not", the rest.
    Negated,
    /// The words are in a course question, and are not its answer.
    OnlyAsked,
    /// That question sets a scene, on which its answer may depend.
    Scenario,
    /// The statement is the glossary's.
    Definition,
    /// The statement is a key fact.
    KeyFact,
    /// The logarithm of how many mentions it has.
    Long,
    /// The answer is all of what the statement defines.
    Named,
    /// The answer is a course question's key, or the term defined.
    Focus,
    /// The share of the answer that the statement has.
    AnswerStated,
    /// The same, counting the rest of the passage.
    AnswerAround,
    /// The most weight that one passage has of the question and the answer, less that of the best other option.
    PassageLead,
    /// How much more the option's words go with the question's, in the whole course, than another option's do.
    AssociationLead,
    /// The statement gives another option more closely.
    Outmatched,
    /// The product of the shares of the question and of the answer.
    Joint,
    /// The option says "only" or "always", and the statement does not.
    AnswerAbsolute,
    /// The logarithm of the answer's weight that is found.
    AnswerAmount,
    /// The logarithm of how many words the answer has.
    AnswerSize,
    /// The filling is in the passage's title or heading.
    AnswerSubject,
    /// The share of the question that the filling's own entry in the glossary has.
    Defined,
    /// The logarithm of how many passages have the filling with most of the question.
    Witnesses,
    /// Its words that follow each other in both.
    AnswerInOrder,
    /// The clause has the opposite of one of them.
    AnswerOpposed,
    /// What stands for the answer is itself a word of the question.
    AnswerIsAsked,
    /// Only one of the two negates the answer.
    AnswerNegated,
    /// The answer is only what the statement compares something else with.
    AnswerYardstick,
    /// How like the question is one to which the course calls this answer wrong.
    AnswerRefuted,
    /// The share of the other options that the course never mentions.
    RivalsUnknown,
    /// Another option, or another number that could fill the gap, is in the same clause.
    RivalBeside,
    /// The most that the statement has of another option.
    RivalStated,
    /// A number stands with the thing that the question counts.
    Counts,
    /// It stands with another.
    CountsOther,
    /// The answer is a name or a term.
    IsThing,
    /// It is a number.
    IsNumber,
    /// It follows the word that the gap, or the replaced word, follows.
    WordBefore,
    /// It comes before the same word.
    WordAfter,
    /// The very words on either side of the gap, such as "in" or "of", are beside it.
    Adjoins,
    /// It lacks the noun that the gap qualifies, as in "___ memory".
    NounLacking,
    /// It lacks the word that leads straight into the gap, as in "a fused ___".
    SideLacking,
    /// It is a number where the gap wants none, or the reverse.
    NumberAmiss,
    /// With the words beside the gap, it makes a term.
    CompletesPhrase,
    /// The statement lacks a thing that the option names, or the first that the claim names.
    CoreLacking,
    /// The claim compares two things, and the statement does not.
    RelationLacking,
    /// How much more of the claim another statement has.
    HeldElsewhere,
    /// Another statement says all of the claim, and this one does not plainly deny it.
    HeldOutright,
    /// The replaced thing and its rival share a word, as two kinds of memory do.
    SameHead,
    /// One is a name and the other a term.
    OtherSort,
    /// The replaced thing is elsewhere in the passage.
    OddAround,
    /// The claim says "only" or "always", and the statement does not.
    AbsoluteLacking,
    /// The share of the claim's pairs of words that come the other way round.
    Crossed,
    /// Two of its names, numbers or terms do, and so may have changed roles.
    ThingsCrossed,
    /// Two things of one sort have changed sides of a word, as in "A holds B" and "B holds A".
    RolesSwapped,
    /// The logarithm of how many other words the statement has among the claim's.
    Interrupted,
    /// The weight of the most telling word that the statement itself lacks.
    WordLacking,
    /// The statement says "only", and the claim does not.
    Restricted,
    /// The statement has too little of the claim, or differs in too many ways, to settle it.
    Loose,
    /// The two compare things the other way round.
    Reversed,
    /// The statement differs by a "not".
    ByNegation,
    /// It differs by an opposite.
    ByOpposite,
    /// It is one that the course calls wrong.
    ByWrongAnswer,
}

/// What a statement is weighed as evidence of.
#[derive(Clone, Copy)]
pub enum Reading {
    Option,
    Filling,
    True,
    False,
}

pub const SIGNALS: usize = Signal::ByWrongAnswer as usize + 1;

/// A row for each signal, in order, and a column for each `Reading`. They are log-odds.
pub type Weights = [(Signal, [f32; 4]); SIGNALS];

#[derive(Clone)]
pub struct Signals(pub [f32; SIGNALS]);

/// Of the question, a statement that gives an answer must have this much, and its passage this much.
const LEAST_STATED: f32 = 0.1;
const LEAST_AROUND: f32 = 0.2;
/// Beyond this, it is the question's own sentence with something changed.
pub const MAX_ALTERED: f32 = 0.3;

impl Signals {
    /// Whether the statement is about this question at all. A good match of the answer cannot make up for that.
    pub fn is_relevant(&self) -> bool {
        self[Signal::Stated] >= LEAST_STATED
            && self[Signal::Around] >= LEAST_AROUND
            && self[Signal::Altered] <= MAX_ALTERED
            && self[Signal::OtherSide] < 2.0
            && self[Signal::ExtremeLacking] == 0.0
            && self[Signal::Calculation] == 0.0
    }

    /// The log-odds that the statement gives the answer.
    pub fn weigh(&self, reading: Reading, weights: &Weights) -> f32 {
        weights.iter().map(|(signal, weights)| self[*signal] * weights[reading as usize]).sum()
    }
}

impl Default for Signals {
    fn default() -> Self {
        Self([0.0; SIGNALS])
    }
}

impl Index<Signal> for Signals {
    type Output = f32;

    fn index(&self, signal: Signal) -> &f32 {
        &self.0[signal as usize]
    }
}

impl IndexMut<Signal> for Signals {
    fn index_mut(&mut self, signal: Signal) -> &mut f32 {
        &mut self.0[signal as usize]
    }
}
