"""Every sentence that the core says, with the grammar of numbers and the folding of typed text."""
