//! The randomness that a test may want to fix: secrets and the computer's moves. Ids, codes and
//! keys are credentials, so they never come from here.

use std::sync::{Mutex, PoisonError};

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::rules::{Code, Draft, Rules};

pub struct Randomness {
    fixed_secret: Option<Draft>,
    seeded: Option<Mutex<StdRng>>,
}

impl Randomness {
    pub fn new(fixed_secret: Option<Draft>, seed: Option<u64>) -> Self {
        Self { fixed_secret, seeded: seed.map(|seed| Mutex::new(StdRng::seed_from_u64(seed))) }
    }

    /// A random secret, unless `--fixed-secret` is set and fits these rules.
    pub fn secret(&self, rules: Rules) -> Code {
        self.secret_or(rules, None)
    }

    /// As [`Randomness::secret`], but one that is `given` takes the place of the random one.
    pub fn secret_or(&self, rules: Rules, given: Option<Code>) -> Code {
        let fixed = self.fixed_secret.as_ref().and_then(|draft| rules.read(draft).ok());
        fixed.or(given).unwrap_or_else(|| match self.seeded {
            Some(_) => rules.draw(&mut self.generator()),
            None => rules.draw(&mut rand::rng()),
        })
    }

    /// A generator for one piece of work, whose draws do not depend on what runs beside it.
    pub fn generator(&self) -> StdRng {
        match &self.seeded {
            Some(seeded) => {
                StdRng::from_rng(&mut *seeded.lock().unwrap_or_else(PoisonError::into_inner))
            }
            None => StdRng::from_rng(&mut rand::rng()),
        }
    }
}
