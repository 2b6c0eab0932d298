# The wording of the PDFs and of the downloads page.
paper_a4: A4
paper_letter: Letter
paper_a5: A5
paper_half_letter: Half-letter
paper_6x9: 6×9
paper_epub: EPUB
paper_zip: ZIP
download_filled: Filled sheet
pdf_version: Rules version
pdf_continued: Continued
pdf_continued_for: Continued for
pdf_sheet: Character sheet
pdf_concept: Concept
pdf_concept_tip: Who or what this is, in a line
pdf_party: The party
download_title: Downloads
download_intro: Sheets can be filled in on screen or printed. Every PDF comes from the same rules as these pages.
download_none: This copy of the site has no PDFs. Every rules page prints cleanly from your browser.
download_preview: "First page of:"
download_characters: Ready-made characters
download_pack: Table pack
download_about_pack: Characters, handouts and enemy cards, in one file for the GM to print.
download_about_rulebook: All the rules and rulings, with contents and an index.
download_editions: The rulebook in other forms
download_booklet: Booklet
download_about_booklet: The rulebook, two pages to a side. Print on both sides, flipping on the short edge, and fold.
download_epub: E-book
download_about_epub: The rulebook for e-readers and phones.
download_vault: Markdown vault
download_about_vault: The rulebook as linked notes. Unzip it, and open the folder in Obsidian or any editor.
download_interior: Interior, for a print shop
download_about_interior: The rulebook's pages, with bleed.
download_cover: Cover, for a print shop
download_about_cover: The back, spine and front on one sheet, with bleed.
download_about_screen: The tables that a GM looks up during play.
download_about_handout: The rules that a new player needs, on one page.
download_about_scenario: A first adventure, on one page.
download_scripts: >-
  A sheet’s figures are worked out as you type, in a viewer that runs a PDF's scripts, as Chrome and Firefox do on a computer.
  In any other they stay as they are, and you can write in them yourself.
download_use_builder: Or let the builder work them out, and fill the sheet for you.
pdf_about_sheet: To fill in on screen, or to print.
pdf_cards: Enemy cards
pdf_about_cards: Four to a page, for enemies and obstacles.
pdf_enemy_sheet: Enemy sheet
pdf_scores: Scores
pdf_figures: Figures
pdf_figures_note: Worked out from the rest
pdf_play: In play
pdf_details: From the rules
pdf_rank: Rank
pdf_purchases: Advances
pdf_bought: Bought
pdf_price: Price
