# Errors that a page can show. They are raised with `said`; the terminal prints the English.
too_much:
  en: "A form holds at most 1 MB of text, a CV 10 MB and attachments 100 MB. Go back and send less."
  de: "Ein Formular fasst höchstens 1 MB Text, ein Lebenslauf 10 MB und Beilagen 100 MB. Gehen Sie zurück und senden Sie weniger."
  fr: "Un formulaire contient au plus 1 Mo de texte, un CV 10 Mo et les annexes 100 Mo. Revenez en arrière et envoyez moins."
bad_fields:
  en: "This is missing or cannot be used: {fields}. Go back and correct it."
  de: "Diese Angabe fehlt oder ist ungültig: {fields}. Gehen Sie zurück und berichtigen Sie sie."
  fr: "Cette indication manque ou n’est pas valable : {fields}. Revenez en arrière et corrigez-la."
