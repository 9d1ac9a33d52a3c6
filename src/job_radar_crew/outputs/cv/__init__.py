"""One CV as PDF and DOCX, and the dossier that holds it. The look and the plumbing are the letter's."""
