//! Adding up. Everything that a study keeps is a whole number, so the order makes no difference.

use std::collections::BTreeMap;

pub(crate) trait Absorb {
    fn absorb(&mut self, other: &Self);
}

impl Absorb for u64 {
    /// Only a forged file could reach the limit.
    fn absorb(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }
}

impl<T: Absorb> Absorb for [T] {
    fn absorb(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(own, other)| own.absorb(other));
    }
}

impl<T: Absorb, const N: usize> Absorb for [T; N] {
    fn absorb(&mut self, other: &Self) {
        self[..].absorb(other);
    }
}

impl<K: Ord + Copy, V: Absorb + Clone> Absorb for BTreeMap<K, V> {
    fn absorb(&mut self, other: &Self) {
        for (key, value) in other {
            self.entry(*key).and_modify(|own| own.absorb(value)).or_insert_with(|| value.clone());
        }
    }
}

/// A struct whose every field adds up.
macro_rules! counts {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct $name { $($(#[$field_doc])* pub $field: $kind,)* }

        impl $crate::absorb::Absorb for $name {
            fn absorb(&mut self, other: &Self) {
                $($crate::absorb::Absorb::absorb(&mut self.$field, &other.$field);)*
            }
        }
    };
}

pub(crate) use counts;
