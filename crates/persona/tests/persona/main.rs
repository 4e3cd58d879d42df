mod books;
mod distinct;
mod matching;
