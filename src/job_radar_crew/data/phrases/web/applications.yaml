replies: {en: Replies to confirm, de: Antworten zum Bestätigen, fr: Réponses à confirmer}
kind_confirmation: {en: Reads like a confirmation, de: Klingt nach Bestätigung, fr: Ressemble à un accusé de réception}
kind_rejection: {en: Reads like a rejection, de: Klingt nach Absage, fr: Ressemble à un refus}
kind_interview: {en: Reads like an invitation, de: Klingt nach Einladung, fr: Ressemble à une invitation}
kind_reply: {en: Please read this one, de: Bitte selbst lesen, fr: À lire vous-même}
is_interview: {en: It is an invitation, de: Das ist eine Einladung, fr: C'est une invitation}
is_rejection: {en: It is a rejection, de: Das ist eine Absage, fr: C'est un refus}
is_confirmation: {en: It only confirms receipt, de: Nur eine Bestätigung, fr: C'est un accusé de réception}
other_kind: {en: Something else, de: Etwas anderes, fr: Autre chose}
other_application: {en: Another application, de: Andere Bewerbung, fr: Autre candidature}
choose: {en: Choose the application, de: Bewerbung wählen, fr: Choisir la candidature}
enter_it: {en: Enter the application, de: Bewerbung eintragen, fr: Saisir la candidature}
unmatched: {en: No application on record fits, de: Keine erfasste Bewerbung passt, fr: Aucune candidature connue ne correspond}
from: {en: "From {sender}", de: "Von {sender}", fr: "De {sender}"}
text_not_kept:
  en: The text was not kept. It is in your mailbox.
  de: Der Text wurde nicht gespeichert. Er liegt in Ihrem Postfach.
  fr: Le texte n'a pas été conservé. Il est dans votre messagerie.
confirm_confirmation: {en: Confirm that I applied, de: Bewerbung bestätigen, fr: Confirmer ma candidature}
confirm_rejection: {en: Confirm the rejection, de: Absage bestätigen, fr: Confirmer le refus}
confirm_interview: {en: Confirm the invitation, de: Einladung bestätigen, fr: Confirmer l’invitation}
which: {en: Which application is it about?, de: Um welche Bewerbung geht es?, fr: "De quelle candidature s’agit-il ?"}
not_marked: {en: not marked as applied yet, de: noch nicht als beworben markiert, fr: candidature pas encore notée}
dismiss: {en: Dismiss, de: Verwerfen, fr: Écarter}

unanswered: {en: No answer yet, de: Noch keine Antwort, fr: Pas encore de réponse}
sent_ago: {en: "sent {n} days ago", de: "vor {n} Tagen gesendet", fr: "envoyée il y a {n} jours"}
sent_ago_one: {en: sent yesterday, de: gestern gesendet, fr: envoyée hier}
followed_up: {en: I followed up, de: Nachgefragt, fr: J’ai relancé}
followed_up_on: {en: "followed up on {day}", de: "nachgefragt am {day}", fr: "relance le {day}"}
last_follow_up: {en: "You last followed up on {day}.", de: "Zuletzt nachgefragt am {day}.", fr: "Dernière relance le {day}."}
mute: {en: Stop reminding, de: Nicht mehr erinnern, fr: Ne plus rappeler}

invited: {en: Interviews, de: Gespräche, fr: Entretiens}
all: {en: Everything you sent, de: Alle Bemühungen, fr: Toutes vos démarches}
empty: {en: Nothing sent yet, de: Noch nichts gesendet, fr: Rien d’envoyé pour l’instant}
empty_text:
  en: Mark a job as applied, or enter an application, a call or a visit.
  de: Markieren Sie eine Stelle als beworben, oder tragen Sie eine Bewerbung, einen Anruf oder einen Besuch ein.
  fr: "Notez une candidature sur une offre, ou saisissez une candidature, un appel ou une visite."

dislikes: {en: What you turned down, de: Was Sie nicht wollten, fr: Ce que vous avez écarté}
about_dislikes:
  en: The prefilter and the matcher see these reasons, and no others.
  de: Vorfilter und Bewertung sehen diese Gründe, und keine anderen.
  fr: "Le tri et l’évaluation voient ces motifs, et aucun autre."
no_dislikes:
  en: Give a reason with “not interested”, and later runs take it into account.
  de: Nennen Sie bei „Kein Interesse“ einen Grund, dann berücksichtigen ihn spätere Läufe.
  fr: "Donnez un motif avec « Pas intéressant », et les prochains passages en tiendront compte."
forget: {en: Remove, de: Entfernen, fr: Retirer}

enter: {en: New entry, de: Neuer Eintrag, fr: Nouvelle entrée}
new: {en: New entry, de: Neuer Eintrag, fr: Nouvelle entrée}
change: {en: Edit the entry, de: Eintrag bearbeiten, fr: Modifier l’entrée}
about_form:
  en: An application, a call or a visit. It counts in the proof of efforts for its month.
  de: Eine Bewerbung, ein Anruf oder ein Besuch. Der Eintrag zählt im Nachweis seines Monats.
  fr: "Une candidature, un appel ou une visite. L’entrée compte dans les preuves de son mois."
delete: {en: Delete, de: Löschen, fr: Supprimer}
twin_same: {en: It is the same one, de: Es ist dieselbe, fr: C'est la même}
twin_another: {en: It is another one, de: Es ist eine weitere, fr: C'en est une autre}
in_file:
  en: "This also stands in applications.csv, as “{line}”, and counts once. What you save here leaves the file as it is."
  de: "Das steht auch in applications.csv, als „{line}“, und zählt einmal. Was Sie hier speichern, ändert die Datei nicht."
  fr: "Figure aussi dans applications.csv, comme « {line} », et ne compte qu'une fois. Enregistrer ici ne modifie pas le fichier."
part: {en: These are two applications, de: Das sind zwei Bewerbungen, fr: Ce sont deux candidatures}
file_fault:
  en: A part of applications.csv cannot be read. Until it is mended, there is no run and no proof to download.
  de: Ein Teil von applications.csv ist nicht lesbar. Bis das behoben ist, gibt es keinen Lauf und keinen Nachweis zum Herunterladen.
  fr: Une partie de applications.csv est illisible. D'ici sa correction, il n'y a ni recherche ni preuve à télécharger.
give_date: {en: Give the date here, de: Datum hier angeben, fr: Indiquer la date ici}
field_company: {en: Employer, de: Firma, fr: Employeur}
field_title: {en: Role, de: Stelle, fr: Poste}
field_sent: {en: Date, de: Datum, fr: Date}
field_method: {en: How, de: Art, fr: Moyen}
field_contact: {en: Contact person, de: Kontaktperson, fr: Personne de contact}
field_phone: {en: Phone, de: Telefon, fr: Téléphone}
field_address: {en: Address, de: Adresse, fr: Adresse}
field_workload: {en: Workload, de: Pensum, fr: Taux d’activité}
field_result: {en: Result, de: Ergebnis, fr: Résultat}
field_note: {en: Reason or note, de: Grund oder Notiz, fr: Motif ou note}
field_assigned: {en: Assigned by the unemployment office, de: Vom Amt zugewiesen, fr: Assignation de l’office de l’emploi}
method_written: {en: Written application, de: Schriftliche Bewerbung, fr: Candidature écrite}
method_phone: {en: Call, de: Anruf, fr: Appel}
method_in_person: {en: Visit, de: Besuch, fr: Visite}
result_open: {en: Open, de: Offen, fr: En suspens}
result_interview: {en: Interview, de: Gespräch, fr: Entretien}
result_rejected: {en: Rejected, de: Absage, fr: Refus}
result_offer: {en: Offer, de: Zusage, fr: Proposition}
result_withdrawn: {en: Withdrawn, de: Zurückgezogen, fr: Retirée}
