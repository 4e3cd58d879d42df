mod books;
mod matching;
