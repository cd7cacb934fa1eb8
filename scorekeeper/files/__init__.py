"""Games out to files (`writing`) and in from them (`reading`). A `GameRecord` is what passes between."""
