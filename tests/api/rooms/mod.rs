mod joining;
mod options;
mod race;
mod record;
