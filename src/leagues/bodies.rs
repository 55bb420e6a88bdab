//! The request bodies of `/leagues`.

use serde::Deserialize;

use crate::api::Problem;
use crate::clock::Moment;
use crate::http::body::{self, Body, Choice, Flag, SharedMaxAttempts, Text, Time, Whole};
use crate::ids::Token;
use crate::rules::{
    League, LeagueChange, LeagueKind, LeagueRefusal, MAX_NAME_LENGTH, Name, RankBy, Schedule,
    SeriesOptions, SkillPoints, Zero,
};

#[derive(Hash)]
pub struct NewLeague {
    pub name: Name,
    /// The seed of a series is left empty here. It is drawn if `same_secrets` is set.
    pub kind: LeagueKind,
    pub same_secrets: bool,
    pub schedule: Schedule,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewLeagueFields {
    name: Text,
    kind: Option<Choice<KindName>>,
    rounds: Option<Whole<1, { SeriesOptions::MAX_ROUNDS as u64 }>>,
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
    max_attempts: Option<SharedMaxAttempts>,
    same_secrets: Option<Flag>,
    rank_by: Option<Choice<RankBy>>,
    opens_at: Option<Time>,
    closes_at: Option<Time>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum KindName {
    Daily,
    Series,
}

impl Body for NewLeague {
    type Fields = NewLeagueFields;
    const EXAMPLE: &str = r#"{"name":"Office"}"#;
}

impl TryFrom<NewLeagueFields> for NewLeague {
    type Error = Problem;

    fn try_from(fields: NewLeagueFields) -> Result<Self, Problem> {
        let series_option = fields.first_option_of_a_series();
        let name = body::name_of(fields.name, League::MAX_NAME_LENGTH)?;
        let rounds = fields.rounds.map(|rounds| rounds.0 as u16);
        let max_attempts = fields.max_attempts.and_then(Whole::attempts);
        let rules = body::rules_of(fields.length, fields.zero, fields.repeats, fields.hard);
        let has_skill_points = SkillPoints::exist_under(rules);
        let rank_by = fields.rank_by.map(|choice| choice.0).unwrap_or_default();
        let kind = match (fields.kind, series_option) {
            (Some(Choice(KindName::Series)), _)
                if rank_by == RankBy::Skill && !has_skill_points =>
            {
                let fault =
                    r#"can be "skill" only with three digits, or with four that do not repeat"#;
                return Err(Problem::invalid("rank_by", fault));
            }
            (Some(Choice(KindName::Series)), _) => LeagueKind::Series(SeriesOptions {
                rounds: rounds.unwrap_or(SeriesOptions::DEFAULT_ROUNDS),
                rules,
                max_attempts: max_attempts.unwrap_or(SeriesOptions::DEFAULT_ATTEMPTS),
                has_skill_points,
                rank_by,
                seed: None,
            }),
            (_, Some(option)) => {
                return Err(Problem::invalid(option, r#"is for a series. Add "kind": "series""#));
            }
            (_, None) => LeagueKind::Daily,
        };
        let same_secrets = fields.same_secrets.is_some_and(|flag| flag.0);
        let schedule = Schedule {
            opens_at: moment_of(fields.opens_at),
            closes_at: moment_of(fields.closes_at),
        };
        Ok(Self { name, kind, same_secrets, schedule })
    }
}

impl NewLeagueFields {
    fn first_option_of_a_series(&self) -> Option<&'static str> {
        let options = [
            ("rounds", self.rounds.is_some()),
            ("length", self.length.is_some()),
            ("zero", self.zero.is_some()),
            ("repeats", self.repeats.is_some()),
            ("hard", self.hard.is_some()),
            ("max_attempts", self.max_attempts.is_some()),
            ("same_secrets", self.same_secrets.is_some()),
            ("rank_by", self.rank_by.is_some()),
            ("opens_at", self.opens_at.is_some()),
            ("closes_at", self.closes_at.is_some()),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChangeFields {
    name: Option<Text>,
    locked: Option<Flag>,
    closed: Option<Flag>,
    #[serde(default, deserialize_with = "body::nullable")]
    opens_at: Option<Option<Time>>,
    #[serde(default, deserialize_with = "body::nullable")]
    closes_at: Option<Option<Time>>,
}

impl Body for LeagueChange {
    type Fields = ChangeFields;
    const EXAMPLE: &str = r#"{"locked":true}"#;
}

impl TryFrom<ChangeFields> for LeagueChange {
    type Error = Problem;

    fn try_from(fields: ChangeFields) -> Result<Self, Problem> {
        let name = fields.name.map(|name| body::name_of(name, League::MAX_NAME_LENGTH));
        Ok(Self {
            name: name.transpose()?,
            locked: fields.locked.map(|flag| flag.0),
            closed: fields.closed.map(|flag| flag.0),
            opens_at: fields.opens_at.map(moment_of),
            closes_at: fields.closes_at.map(moment_of),
        })
    }
}

fn moment_of(field: Option<Time>) -> Option<Moment> {
    field.map(|time| time.0)
}

pub enum Membership {
    /// Without a name the member has the player's own.
    Join(Option<Name>),
    Handover(Token),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MembershipFields {
    name: Option<Text>,
    handover: Option<Text>,
}

impl Body for Membership {
    type Fields = MembershipFields;
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;
}

impl TryFrom<MembershipFields> for Membership {
    type Error = Problem;

    fn try_from(MembershipFields { name, handover }: MembershipFields) -> Result<Self, Problem> {
        match (name, handover) {
            (Some(_), Some(_)) => Err(Problem::invalid(
                "name",
                "must be left out, because a row that is handed over keeps its name",
            )),
            (None, Some(token)) => {
                Ok(Self::Handover(Token::parse(token.0.trim()).ok_or(LeagueRefusal::BadHandover)?))
            }
            (name, None) => {
                Ok(Self::Join(name.map(|name| body::name_of(name, MAX_NAME_LENGTH)).transpose()?))
            }
        }
    }
}
