by_name:
  en: These postings count as this job because employer, title and place agree. Their ads have not been compared.
  de: Diese Inserate gelten als diese Stelle, weil Firma, Titel und Ort übereinstimmen. Ihre Texte wurden nicht verglichen.
  fr: "Ces annonces comptent pour une seule offre, car l’employeur, le titre et le lieu concordent. Leurs textes n’ont pas été comparés."
split: {en: These are different jobs, de: Das sind verschiedene Stellen, fr: Ce sont des postes différents}
