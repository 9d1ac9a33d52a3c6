# Whether a letter does what its ad asks: KIND_STATE.
question_yours:
  en: See that the letter answers this.
  de: Achten Sie darauf, dass der Brief das beantwortet.
  fr: Vérifiez que la lettre y répond.
length_done: &length
  en: The letter has {words} words, {characters} characters.
  de: Der Brief hat {words} Wörter, {characters} Zeichen.
  fr: La lettre compte {words} mots, {characters} caractères.
length_yours: *length
length_open:
  en: "The letter is too long: {words} words, {characters} characters."
  de: "Der Brief ist zu lang: {words} Wörter, {characters} Zeichen."
  fr: "La lettre est trop longue : {words} mots, {characters} caractères."
reference_done: {en: "The letter names {value}.", de: "Der Brief nennt {value}.", fr: "La lettre mentionne {value}."}
reference_open:
  en: Add {value} to the subject.
  de: Ergänzen Sie {value} im Betreff.
  fr: Ajoutez {value} à l’objet.
address_done: {en: The letter is addressed there., de: Der Brief ist dorthin adressiert., fr: La lettre porte cette adresse.}
address_open: {en: The letter has another address., de: Der Brief trägt eine andere Anschrift., fr: La lettre porte une autre adresse.}
address_yours: {en: Send it there., de: Senden Sie die Bewerbung dorthin., fr: Envoyez votre candidature à cette adresse.}
portfolio_yours:
  en: The letter links to {link}. See that your work can be found there, or attach it.
  de: Der Brief verweist auf {link}. Achten Sie darauf, dass Ihre Arbeiten dort zu finden sind, oder legen Sie sie bei.
  fr: La lettre renvoie à {link}. Vérifiez que vos travaux s’y trouvent, ou joignez-les.
portfolio_open:
  en: The letter has no link. Add one, or attach your work.
  de: Der Brief enthält keinen Link. Ergänzen Sie einen oder legen Sie Ihre Arbeiten bei.
  fr: La lettre ne contient aucun lien. Ajoutez-en un ou joignez vos travaux.
documents_yours: {en: Attach these., de: Legen Sie diese Unterlagen bei., fr: Joignez ces documents.}
