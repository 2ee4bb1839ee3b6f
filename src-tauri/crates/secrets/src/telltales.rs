//! Finding several short words at once, in either case.

use aho_corasick::{AhoCorasick, Match, Span, packed};

/// Small enough to stay in the processor's nearest cache.
const BLOCK_BYTES: usize = 16 << 10;

pub(crate) struct Telltales {
    searcher: Searcher,
    owners: Vec<usize>,
    longest: usize,
}

enum Searcher {
    /// Several times faster, but not for every processor. It cannot ignore case, hence the copy.
    Vector(packed::Searcher),
    Automaton(AhoCorasick),
}

impl Telltales {
    /// Each word is in lower case, starts no other word, and comes with a number for its owner.
    pub fn new(words: impl Iterator<Item = (&'static str, usize)>) -> Self {
        let (words, owners): (Vec<_>, Vec<_>) = words.unzip();
        let searcher = match packed::Searcher::new(&words) {
            Some(searcher) => Searcher::Vector(searcher),
            None => {
                let mut builder = AhoCorasick::builder();
                builder.match_kind(aho_corasick::MatchKind::LeftmostFirst);
                Searcher::Automaton(builder.build(&words).expect("the words are few"))
            }
        };
        Self { searcher, owners, longest: words.iter().map(|word| word.len()).max().unwrap_or(0) }
    }

    /// Gives `found` the owner and the end of each word in `text`, in order, overlaps included.
    pub fn each(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        let mut lower = Vec::new();
        for start in (0..text.len()).step_by(BLOCK_BYTES) {
            let block = &text[start..text.len().min(start + BLOCK_BYTES + self.longest)];
            lower.clear();
            lower.extend(block.iter().map(u8::to_ascii_lowercase));
            let mut from = 0;
            while let Some(word) = self.find(&lower, from).filter(|word| word.start() < BLOCK_BYTES)
            {
                found(self.owners[word.pattern().as_usize()], start + word.end());
                from = word.start() + 1;
            }
        }
    }

    fn find(&self, lower: &[u8], from: usize) -> Option<Match> {
        let span = Span { start: from, end: lower.len() };
        match &self.searcher {
            Searcher::Vector(searcher) => searcher.find_in(lower, span),
            Searcher::Automaton(searcher) => {
                searcher.find(aho_corasick::Input::new(lower).span(span))
            }
        }
    }
}
