//! The pages of a database, with its log laid over them.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use crate::store::Folder;
use crate::store::folder::size_of;
use crate::store::log::{Log, PAGE, word};

pub(super) type Page = [u8; PAGE];

pub(super) struct Pages {
    main: Option<File>,
    in_main: u32,
    log: Option<File>,
    logged: HashMap<u32, u64>,
}

impl Pages {
    pub(super) fn of(folder: &Folder) -> io::Result<Self> {
        let [main, log] =
            [folder.database(), folder.log()].map(|it| it.exists().then(|| File::open(it)));
        let in_main = u32::try_from(size_of(&folder.database()) / PAGE as u64).unwrap_or(u32::MAX);
        let logged = Log::read(&folder.log())?.places(in_main);
        Ok(Self { main: main.transpose()?, in_main, log: log.transpose()?, logged })
    }

    /// Every page that there is, from 1.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        (1..=self.in_main).chain(self.logged.keys().copied().filter(|it| *it > self.in_main))
    }

    /// None if it is missing, or the disk cannot read it.
    pub(super) fn get(&self, number: u32) -> Option<Page> {
        let (mut file, place) = match self.logged.get(&number) {
            Some(&place) => (self.log.as_ref()?, place),
            None => (self.main.as_ref()?, u64::from(number.checked_sub(1)?) * PAGE as u64),
        };
        let mut page = [0; PAGE];
        file.seek(SeekFrom::Start(place)).and_then(|_| file.read_exact(&mut page)).ok()?;
        Some(page)
    }

    /// The first page, if it still begins as a database does.
    pub(super) fn header(&self) -> Option<Page> {
        self.get(1).filter(|it| it.starts_with(b"SQLite format 3\0"))
    }

    /// The pages that are out of use, which still hold what was deleted.
    pub(super) fn free(&self) -> HashSet<u32> {
        let (mut free, mut next) = (HashSet::new(), self.header().map_or(0, |it| word(&it, 32)));
        while let Some(list) = self.get(next).filter(|_| free.insert(next)) {
            let count = word(&list, 4) as usize;
            if count > PAGE / 4 {
                break;
            }
            free.extend((0..count).map(|index| word(&list, 8 + 4 * index)));
            next = word(&list, 0);
        }
        free
    }
}
