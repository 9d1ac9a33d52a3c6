# A skeptic sometimes calls a matter of form a matter of fact. A finding whose reason matches `form`, and nothing
# in `sources`, is only a style note. Entries are regular expressions, matched in any letter case.
form:
  - spell|spelt|typo|grammar|grammatical|punctuation|\bcomma\b|capitali[sz]|salutation|greeting|closing formula|\btone\b|clich[eé]|wordy
  - schreibweise|rechtschreib|tippfehler|schreibfehler|grammatik|\bkomma|zeichensetzung|anrede|gru(ss|ß)formel|floskel|eszett|(?<!\w)ß(?!\w)
  - orthograph|faute de frappe|coquille|grammaire|ponctuation|virgule|formule d.appel|formule de politesse
sources:
  - \b[CFAR]\d+\b|\bCV\b|source|support|evidence|\bprove|invent|untrue|\bfalse\b|\bclaim|exaggerat|overstat
  - lebenslauf|quelle|beleg|erfunden|behaupt|übertr(ie|ei)b|unwahr
  - preuve|étay|affirm|exagér
