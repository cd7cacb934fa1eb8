"""Stage 2: Kings proposes a layout for each table. A poor proposal costs a question, never a wrong game."""
