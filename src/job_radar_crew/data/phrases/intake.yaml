found:
  en: "Found through {source}; waits for its turn."
  de: "Über {source} gefunden; wartet auf die Prüfung."
  fr: "Trouvé via {source} ; en attente d'examen."
found_somewhere:
  en: "Newly found; waits for its turn."
  de: "Neu gefunden; wartet auf die Prüfung."
  fr: "Nouvelle offre ; en attente d'examen."
added:
  en: "You added it; the next run judges it."
  de: "Von Ihnen hinzugefügt; der nächste Lauf prüft die Stelle."
  fr: "Ajouté par vous ; sera examiné au prochain passage."
excluded:
  en: "The title contains “{word}”, which your profile excludes."
  de: "Der Titel enthält «{word}», das Sie in Ihrem Profil ausgeschlossen haben."
  fr: "Le titre contient « {word} », que votre profil exclut."
advertised_again:
  en: "Advertised again after it had closed; waits for its turn."
  de: "War geschlossen und ist erneut ausgeschrieben; wartet auf die Prüfung."
  fr: "Publié à nouveau après sa clôture ; en attente d'examen."
ad_arrived:
  en: "Its ad has arrived; waits for its turn."
  de: "Das Inserat liegt jetzt vor; wartet auf die Prüfung."
  fr: "L'annonce est arrivée ; en attente d'examen."
empty_alert:
  en: "No job could be read from the alert {mail}. Open it yourself; `job-radar add` takes its links."
  de: "Aus dem Job-Alert {mail} konnte keine Stelle gelesen werden. Öffnen Sie ihn selbst; `job-radar add` nimmt die Links."
  fr: "Aucune offre n'a pu être lue dans l'alerte {mail}. Ouvrez-la ; `job-radar add` accepte ses liens."
unsure_alert:
  en: "The alert {mail} has an unknown layout and waits for a model to read it."
  de: "Der Job-Alert {mail} hat ein unbekanntes Layout und wartet darauf, dass ein Modell ihn liest."
  fr: "L'alerte {mail} a une mise en page inconnue et attend qu'un modèle la lise."
too_many:
  en: "This run took in {limit} new postings, which is the limit. The rest come with the next run."
  de: "Dieser Lauf hat {limit} neue Inserate aufgenommen, mehr geht nicht. Der Rest kommt mit dem nächsten Lauf."
  fr: "Ce passage a lu {limit} nouvelles annonces, ce qui est la limite. Le reste suivra au prochain passage."
not_a_mail_file:
  en: "Only .eml and .mbox files in inbox/ are read. Left alone: {names}."
  de: "In inbox/ werden nur .eml- und .mbox-Dateien gelesen. Übergangen: {names}."
  fr: "Seuls les fichiers .eml et .mbox de inbox/ sont lus. Ignorés : {names}."
quiet_portal:
  en: "No alert from {source} for {days} days, which is unusual. Check that the alert is still on and not in spam."
  de: "Seit {days} Tagen kein Job-Alert von {source}, das ist ungewöhnlich. Prüfen Sie, ob er noch aktiv ist oder im Spam landet."
  fr: "Aucune alerte de {source} depuis {days} jours, c'est inhabituel. Vérifiez qu'elle est active et pas dans les spams."
quiet_feed:
  en: "The feed {source} has listed no job for {days} days. Check its address in profile.yaml."
  de: "Der Feed {source} nennt seit {days} Tagen keine Stelle. Prüfen Sie die Adresse in profile.yaml."
  fr: "Le flux {source} ne liste aucune offre depuis {days} jours. Vérifiez son adresse dans profile.yaml."
quiet_mailbox:
  en: "No job alert has reached the mailbox for {days} days. Check your alerts, and IMAP_FOLDER or GMAIL_QUERY."
  de: "Seit {days} Tagen ist kein Job-Alert im Postfach angekommen. Prüfen Sie Ihre Alerts sowie IMAP_FOLDER oder GMAIL_QUERY."
  fr: "Aucune alerte n'est arrivée dans la boîte depuis {days} jours. Vérifiez vos alertes, et IMAP_FOLDER ou GMAIL_QUERY."
