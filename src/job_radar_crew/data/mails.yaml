# The short mails. Salutation, closing, quotation marks and spelling are those of the letter's market.
# {subject} is the letter's, {post} is `post` or, without a title, `no_post`, and {on} is `on_day` or nothing.
# A body begins as it would after a comma; most markets get a capital letter there.

en:
  post: the position of {title}
  no_post: a position with you
  no_subject: my application
  on_day: " on {day}"
  follow-up:
    subject: "Following up – {subject}"
    body: |-
      I applied for {post}{on}, and I am still very interested.

      Could you tell me where my application stands, and when you expect to decide on the next steps? If you need anything else from me, I will gladly send it.
  after_interview:
    subject: "Following up – {subject}"
    body: |-
      Thank you again for our conversation about {post}. I am still very interested.

      Could you tell me when you expect to decide on the next steps? If you need anything else from me, I will gladly send it.
  thanks:
    subject: "Thank you – {subject}"
    body: |-
      Thank you for taking the time to talk with me about {post}. I enjoyed our conversation, and it has confirmed my interest.

      If any question has remained open, I will gladly answer it. I look forward to hearing from you.
  withdraw:
    subject: "Withdrawal – {subject}"
    body: |-
      I applied for {post}{on}. After careful thought, I have decided to withdraw my application.

      Thank you for the time that you have given it. I wish you every success in filling the position.

de:
  post: die Stelle "{title}"
  no_post: eine Stelle
  no_subject: meine Bewerbung
  on_day: " am {day}"
  follow-up:
    subject: "Nachfrage – {subject}"
    body: |-
      ich habe mich{on} bei Ihnen auf {post} beworben und bin weiterhin sehr daran interessiert.

      Können Sie mir sagen, wo meine Bewerbung steht und wann Sie über die nächsten Schritte entscheiden? Falls Sie noch Unterlagen brauchen, reiche ich sie gerne nach.
    informal: |-
      ich habe mich{on} bei euch auf {post} beworben und bin weiterhin sehr daran interessiert.

      Könnt ihr mir sagen, wo meine Bewerbung steht und wann ihr über die nächsten Schritte entscheidet? Falls ihr noch Unterlagen braucht, reiche ich sie gerne nach.
  after_interview:
    subject: "Nachfrage – {subject}"
    body: |-
      nochmals vielen Dank für unser Gespräch über {post}. Ich bin weiterhin sehr daran interessiert.

      Können Sie mir sagen, wann Sie über die nächsten Schritte entscheiden? Falls Sie noch Unterlagen brauchen, reiche ich sie gerne nach.
    informal: |-
      nochmals vielen Dank für unser Gespräch über {post}. Ich bin weiterhin sehr daran interessiert.

      Könnt ihr mir sagen, wann ihr über die nächsten Schritte entscheidet? Falls ihr noch Unterlagen braucht, reiche ich sie gerne nach.
  thanks:
    subject: "Vielen Dank für das Gespräch – {subject}"
    body: |-
      vielen Dank, dass Sie sich Zeit für das Gespräch über {post} genommen haben. Es hat mich in meinem Interesse bestärkt.

      Falls noch Fragen offen sind, beantworte ich sie gerne. Ich freue mich, von Ihnen zu hören.
    informal: |-
      vielen Dank, dass ihr euch Zeit für das Gespräch über {post} genommen habt. Es hat mich in meinem Interesse bestärkt.

      Falls noch Fragen offen sind, beantworte ich sie gerne. Ich freue mich, von euch zu hören.
  withdraw:
    subject: "Rückzug – {subject}"
    body: |-
      ich habe mich{on} bei Ihnen auf {post} beworben. Nach reiflicher Überlegung ziehe ich meine Bewerbung zurück.

      Vielen Dank für die Zeit, die Sie sich dafür genommen haben. Für die Besetzung der Stelle wünsche ich Ihnen viel Erfolg.
    informal: |-
      ich habe mich{on} bei euch auf {post} beworben. Nach reiflicher Überlegung ziehe ich meine Bewerbung zurück.

      Vielen Dank für die Zeit, die ihr euch dafür genommen habt. Für die Besetzung der Stelle wünsche ich euch viel Erfolg.

fr:
  post: le poste "{title}"
  no_post: un poste
  no_subject: ma candidature
  on_day: " le {day}"
  follow-up:
    subject: "Suivi – {subject}"
    body: |-
      Je vous ai adressé{on} ma candidature pour {post}, qui m’intéresse toujours vivement.

      Pourriez-vous m’indiquer où en est mon dossier et quand vous pensez décider de la suite ? Je vous ferai volontiers parvenir tout document utile.
  after_interview:
    subject: "Suivi – {subject}"
    body: |-
      Je vous remercie encore de notre entretien concernant {post}, qui m’intéresse toujours vivement.

      Pourriez-vous m’indiquer quand vous pensez décider de la suite ? Je vous ferai volontiers parvenir tout document utile.
  thanks:
    subject: "Remerciements – {subject}"
    body: |-
      Je vous remercie du temps que vous m’avez accordé lors de notre entretien concernant {post}. Cet échange a confirmé mon intérêt.

      Je reste à votre disposition pour toute question et me réjouis d’avoir de vos nouvelles.
  withdraw:
    subject: "Retrait – {subject}"
    body: |-
      Je vous ai adressé{on} ma candidature pour {post}. Après mûre réflexion, j’ai décidé de la retirer.

      Je vous remercie du temps que vous lui avez consacré et vous souhaite plein succès dans ce recrutement.
