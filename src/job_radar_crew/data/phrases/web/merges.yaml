by_name:
  en: These postings count as this job because employer, title and place agree. Their ads have not been compared.
  de: Diese Inserate gelten als diese Stelle, weil Firma, Titel und Ort übereinstimmen. Ihre Texte wurden nicht verglichen.
split: {en: These are different jobs, de: Das sind verschiedene Stellen}
