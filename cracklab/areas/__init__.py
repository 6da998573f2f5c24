"""Area classes: the pretrained encoder, outlining from clicks, and what is learned from marked photos."""
