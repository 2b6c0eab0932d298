# The wording of the PDFs and of the downloads page.
paper_a4: A4
paper_letter: Letter
download_filled: Filled sheet
pdf_version: Rules version
pdf_continued: Continued
pdf_continued_for: Continued for
pdf_sheet: Character sheet
pdf_party: The party
