//! What each weight is taken to be before any question is seen. A weight never takes the other sign.
//!
//! The questions are too few to teach the rarer signals, such as another vendor's name.

use warpwise::search::keys::fitting::{Signal, WEIGHTS, Weights};

pub fn weights() -> Weights {
    WEIGHTS.map(|(signal, _)| (signal, [belief(signal); 4]))
}

fn belief(signal: Signal) -> f32 {
    use Signal::*;
    match signal {
        Stated | Explained => 2.5,
        Around | WordAfter | Defined => 2.0,
        Near | Counts | WordBefore | Reversed | ByOpposite => 1.5,
        Focus | AnswerStated | PassageLead | AnswerAmount | AnswerSubject | Witnesses | CompletesPhrase => {
            1.0
        }
        Rank | ThingsStated | ThingsAround | Amount | InOrder | Named | AnswerAround | Joint | Adjoins
        | AssociationLead => 0.5,
        AnswerInOrder => 0.2,
        AnswerSize | Definition | KeyFact | Long | IsThing | IsNumber | SameHead | OtherSort | ByNegation
        | ByWrongAnswer => 0.0,
        Lacking => -0.2,
        ThingElsewhere | WordDisplaced | OtherName | OutOfOrder | PolarLacking | RivalStated => -0.5,
        HeaviestLack | OtherSubject => -0.7,
        Apart | NameLacking | Neighbor | OnlyAsked | Scenario | AnswerRefuted | RivalBeside | CountsOther
        | CoreLacking | OddAround | ThingsCrossed | Interrupted | WordLacking | OppositeBeside
        | AnswerYardstick | RolesSwapped | Loose => -1.0,
        Swapped | OtherSide | AnswerAbsolute | AnswerOpposed | NounLacking | SideLacking
        | RelationLacking => -1.5,
        Calculation | AnswerIsAsked | NumberAmiss | AbsoluteLacking | Crossed | Restricted
        | ExtremeLacking | Outmatched => -2.0,
        Unknown | ThingDisplaced | Negated => -2.5,
        Altered | AnswerNegated | HeldElsewhere | HeldOutright => -3.0,
        Opposite => -3.5,
        OtherVendor | MinimalPair | RivalsUnknown => -4.0,
        Start => -8.0,
    }
}
