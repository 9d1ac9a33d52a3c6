# Answers for an application form, and the questions for an interview.
words: {en: words, de: Wörter, fr: mots}
characters: {en: characters, de: Zeichen, fr: caractères}
counted: {en: "{words} words, {characters} characters", de: "{words} Wörter, {characters} Zeichen", fr: "{words} mots, {characters} caractères"}
at_most: {en: "at most {most} {unit}", de: "höchstens {most} {unit}", fr: "{most} {unit} au plus"}
too_long:
  en: The answer has {count} {unit}, and the limit is {most}. Shorten it.
  de: Die Antwort hat {count} {unit}, erlaubt sind {most}. Kürzen Sie sie.
  fr: La réponse compte {count} {unit}, la limite est de {most}. Raccourcissez-la.
cut:
  en: Sentences were left off the end to keep to the limit.
  de: Am Ende wurden Sätze weggelassen, damit die Antwort passt.
  fr: Des phrases ont été retirées à la fin pour respecter la limite.
personal:
  en: This looks like a personal question, so it is left to you. No model has seen it.
  de: Das sieht nach einer persönlichen Frage aus und bleibt Ihnen überlassen. Kein Modell hat sie gesehen.
  fr: Cette question semble personnelle et vous est laissée. Aucun modèle ne l’a vue.
choice: {en: Pick your answer in the form., de: Wählen Sie Ihre Antwort im Formular., fr: Choisissez votre réponse dans le formulaire.}
for_you:
  en: The writer leaves this question to you. {why}
  de: Das Modell überlässt diese Frage Ihnen. {why}
  fr: Le modèle vous laisse cette question. {why}
not_in_profile:
  en: Your profile does not say. Add it under {keys} in knowledge/profile.yaml, or answer it yourself.
  de: Das steht nicht in Ihrem Profil. Ergänzen Sie es unter {keys} in knowledge/profile.yaml oder antworten Sie selbst.
  fr: Votre profil ne le dit pas. Ajoutez-le sous {keys} dans knowledge/profile.yaml, ou répondez vous-même.
profile_too_long:
  en: What your profile has under {keys} is past the limit. Shorten it, or answer yourself.
  de: Was in Ihrem Profil unter {keys} steht, ist zu lang. Kürzen Sie es oder antworten Sie selbst.
  fr: Ce que votre profil indique sous {keys} dépasse la limite. Raccourcissez-le, ou répondez vous-même.
refused:
  en: No draft passed the fact check. Correct this one yourself, or have it written again.
  de: Kein Entwurf hat die Faktenprüfung bestanden. Korrigieren Sie diesen selbst oder lassen Sie ihn neu schreiben.
  fr: Aucun brouillon n’a passé la vérification des faits. Corrigez celui-ci, ou faites-le réécrire.
stopped_again:
  en: It did not pass the checks, so you keep the one that did.
  de: Sie hat die Prüfungen nicht bestanden, darum bleibt die bisherige.
  fr: Elle n’a pas passé les contrôles ; la précédente est conservée.
other_employer:
  en: This was written about {company}.
  de: Das wurde über {company} geschrieben.
  fr: Cette phrase a été écrite au sujet de {company}.
reused:
  en: Taken from your application to {company}. See that it fits here.
  de: Aus Ihrer Bewerbung bei {company} übernommen. Achten Sie darauf, dass es hier passt.
  fr: Reprise de votre candidature chez {company}. Vérifiez qu’elle convient ici.
failed_ask:
  en: No new answer was written; the question is kept. {why}
  de: Es wurde keine neue Antwort geschrieben; die Frage bleibt gespeichert. {why}
  fr: Aucune nouvelle réponse n’a été écrite ; la question est conservée. {why}
failed_prepare:
  en: No new interview questions were made. {why}
  de: Es wurden keine neuen Fragen für das Gespräch erstellt. {why}
  fr: Aucune nouvelle question d’entretien n’a été préparée. {why}
no_model:
  en: This needs a model. Set MODEL in {env}.
  de: Dafür braucht es ein Modell. Setzen Sie MODEL in {env}.
  fr: Il faut un modèle. Renseignez MODEL dans {env}.
no_ad:
  en: The radar does not have this job's ad. Add it first.
  de: Dem Radar fehlt das Inserat dieser Stelle. Fügen Sie es zuerst hinzu.
  fr: Le radar n’a pas l’annonce de ce poste. Ajoutez-la d’abord.
no_such:
  en: There is no such answer, or it was removed.
  de: Diese Antwort gibt es nicht oder nicht mehr.
  fr: Cette réponse n’existe pas, ou plus.
frozen:
  en: This answer was sent and is frozen. To change it, take back “applied” first.
  de: Diese Antwort wurde verschickt und ist eingefroren. Nehmen Sie zuerst «beworben» zurück, um sie zu ändern.
  fr: Cette réponse a été envoyée et est figée. Pour la modifier, annulez d’abord « candidature envoyée ».
bad_question:
  en: Give one question of the form, in at most {most} characters.
  de: Geben Sie eine Frage des Formulars an, mit höchstens {most} Zeichen.
  fr: Indiquez une question du formulaire, en {most} caractères au plus.
bad_answer:
  en: Give an answer of at most {most} characters.
  de: Geben Sie eine Antwort mit höchstens {most} Zeichen an.
  fr: Donnez une réponse de {most} caractères au plus.
bad_limit:
  en: A limit is a whole number from 1.
  de: Eine Obergrenze ist eine ganze Zahl ab 1.
  fr: Une limite est un nombre entier à partir de 1.
about_gap: {en: "What experience do you have here?", de: "Welche Erfahrung bringen Sie hier mit?", fr: "Quelle est votre expérience sur ce point ?"}

source_profile: {en: From your profile, de: Aus Ihrem Profil, fr: De votre profil}
source_model: {en: Passed the fact check and the skeptic, de: Von Faktenprüfung und Skeptiker geprüft, fr: Vérifiée par le contrôle des faits et le sceptique}
source_earlier: {en: An earlier answer, de: Eine frühere Antwort, fr: Une réponse antérieure}
source_user: {en: In your own words, de: In Ihren eigenen Worten, fr: Avec vos propres mots}
