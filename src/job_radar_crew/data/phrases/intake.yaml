found:
  en: "Found through {source}; waits for its turn."
  de: "Über {source} gefunden; wartet auf die Prüfung."
  fr: "Trouvé via {source} ; en attente d'examen."
found_somewhere:
  en: "Newly found; waits for its turn."
  de: "Neu gefunden; wartet auf die Prüfung."
  fr: "Nouvelle offre ; en attente d'examen."
added:
  en: "You added it; waits for its turn."
  de: "Von Ihnen hinzugefügt; wartet auf die Prüfung."
  fr: "Ajouté par vous ; en attente d'examen."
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
partly_read:
  en: "The alert {mail} seems to list more jobs than were read. Open it yourself, or set MODEL to have the rest read."
  de: "Der Job-Alert {mail} nennt wohl mehr Stellen, als gelesen wurden. Öffnen Sie ihn selbst, oder setzen Sie MODEL."
  fr: "L'alerte {mail} semble contenir plus d'offres que celles qui ont été lues. Ouvrez-la, ou définissez MODEL."
fewer_jobs:
  en: "The alert {mail} announces {announced} jobs, and {found} could be read. Open it yourself; `job-radar add` takes its links."
  de: "Der Job-Alert {mail} kündigt {announced} Stellen an; gelesen: {found}. Öffnen Sie ihn selbst; `job-radar add` nimmt die Links."
  fr: "L'alerte {mail} annonce {announced} offres ; lues : {found}. Ouvrez-la ; `job-radar add` accepte ses liens."
unknown_senders:
  en: "Senders whose mail may list more jobs than were read: {count}. Say on Today or with `job-radar senders` whether they send alerts."
  de: "Absender, deren Mails vielleicht ungelesene Stellen nennen: {count}. Sagen Sie unter Heute oder mit `job-radar senders`, ob sie Job-Alerts schicken."
  fr: "Expéditeurs dont les courriels contiennent peut-être des offres non lues : {count}. Indiquez avec `job-radar senders` ou dans le tableau de bord s'ils envoient des alertes."
seems_personal:
  en: "A mail from {portal} of {day} may list jobs, but seems personal and was shown to no model. Open it yourself."
  de: "Eine Mail von {portal} vom {day} nennt vielleicht Stellen, wirkt aber persönlich und ging an kein Modell. Öffnen Sie sie selbst."
  fr: "Un courriel de {portal} du {day} contient peut-être des offres, mais semble personnel et n'a été montré à aucun modèle. Ouvrez-le."
mail_gone:
  en: "A mail of {day} from a sender that you confirmed is no longer in the mailbox. Save it into inbox/ to have it read."
  de: "Eine Mail vom {day} von einem bestätigten Absender ist nicht mehr im Postfach. Legen Sie sie in inbox/ ab, damit sie gelesen wird."
  fr: "Un courriel du {day} d'un expéditeur confirmé n'est plus dans la boîte. Enregistrez-le dans inbox/ pour qu'il soit lu."
not_cleaned:
  en: "{path} may hold private mail that version 0.1.0 stored, and could not be cleaned. If it is a backup, delete it."
  de: "{path} enthält vielleicht private Mails, die Version 0.1.0 gespeichert hat, und liess sich nicht bereinigen. Ist es eine Sicherung, löschen Sie sie."
  fr: "{path} contient peut-être des courriels privés enregistrés par la version 0.1.0 et n'a pas pu être nettoyé. Si c'est une sauvegarde, supprimez-la."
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
