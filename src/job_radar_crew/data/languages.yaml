# Small words of German, French and English.

# Frequent words that belong to one of the three languages only, and seldom to their neighbours.
function_words:
  de: und der das den dem ein eine einen einem einer mit für von zu zum zur im auf bei ist sind wir sie ich ihre ihr ihnen
    ihrer unser unsere unseren nicht auch oder sowie über aus nach wird werden habe haben hast bist dich dir deine dein
    mich mir mein meine meiner sich durch wie dass bin seit gerne gern
  en: the and of to with for you your our we are that this have has be from at as it by my i who what not or
    their they were would which
  fr: les et vous nous pour dans une est avec au aux sur votre vos notre qui être sont je j mon mes ai à ou ce cette ces
    pas par chez leur êtes avez suis qu été où

# Words that a sentence about oneself contains.
first_person:
  de: ich mich mir mein meine meinem meinen meiner meines
  en: i me my mine
  fr: je j me moi mon ma mes

# Lower-case words within a person's name.
name_particles: von vom van der den de del della di da du le la zu zur ten ter al el bin dos
