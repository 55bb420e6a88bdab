mod duel;
mod joining;
mod options;
mod race;
mod record;
mod rematch;
mod streams;
