//! Lets serde store a value as the text that its `parse` reads.

/// Implements `Serialize` with the method `$write`, and `Deserialize` with the function `$read`,
/// which returns an `Option`. The error does not quote the text, because that may be a key.
macro_rules! serde_as_text {
    ($name:ident, $write:ident, $read:expr) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.collect_str(&self.$write())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let value = $read(String::deserialize(input)?.as_str());
                value.ok_or_else(|| serde::de::Error::custom(concat!("no ", stringify!($name))))
            }
        }
    };
}

pub(crate) use serde_as_text;
