# Where a job's ad came from.
posting:
  en: "It came with the posting from {source}."
  de: "Es kam mit der Meldung von {source}."
  fr: "Elle est arrivée avec l'offre de {source}."
added: {en: You added it., de: Sie haben es hinzugefügt., fr: Vous l'avez ajoutée.}
saved:
  en: From the page that you saved.
  de: Von der Seite, die Sie gespeichert haben.
  fr: Tirée de la page que vous avez enregistrée.
link: {en: From the job's own link., de: Über den Link der Stelle geladen., fr: Chargée par le lien de l'offre.}
feed:
  en: A copy from one of your feeds, with the same employer, title and place.
  de: Eine Kopie aus einem Ihrer Feeds, mit gleicher Firma, gleichem Titel und Ort.
  fr: Une copie tirée de l'un de vos flux, avec le même employeur, titre et lieu.
register:
  en: A copy from the public employment service, with the same employer, title and place.
  de: Eine Kopie von der öffentlichen Arbeitsvermittlung, mit gleicher Firma, gleichem Titel und Ort.
  fr: Une copie du service public de l'emploi, avec le même employeur, titre et lieu.
board:
  en: A copy from the employer's own board, with the same title and place.
  de: Eine Kopie von der Stellenseite der Firma, mit gleichem Titel und Ort.
  fr: Une copie du site d'emploi de l'employeur, avec le même titre et lieu.
search:
  en: A copy that the web search found, with the same employer, title and place.
  de: Eine Kopie aus der Websuche, mit gleicher Firma, gleichem Titel und Ort.
  fr: Une copie trouvée par la recherche web, avec le même employeur, titre et lieu.
