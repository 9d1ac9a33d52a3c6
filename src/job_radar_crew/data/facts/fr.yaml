# French grammar for the fact check. docs/fact-check.md explains the notation.

# Who is spoken of.
self: je j' nous je_vous me_rapportent me_reportent dépendent_de_moi
own: en_poche à_mon_actif mon ma mes notre nos
me: me m' moi
you: vous le_poste ce_poste du_poste l'annonce l'offre cette_offre
yours: votre vos vôtre vôtres
object: à_vous de_vous

# How it is meant.
wish: mesure_ce je_mesure_l' voulu intention dois devrai comprends une_première proche_de proche_du servira sera aidera
  permettra seront serviront transposable* transférable* s'applique* facilite facilitera *erais *irais *ttrais *erait
  *irait *ttrait *eraient *erai *irai *drai *ttrai *urai *rrai *ndrais voudrais aurais aurait pourrais pourrait saurais
  plus_grand_que changement_d'échelle souhaite souhait veux désire espère hâte réjouis envie prêt prête disposé disposée
  ravi ravie heureux heureuse intéresse intéressent intéressé intéressée intérêt attire attirent attiré attirée motive
  motivent motivé motivée séduit séduisent enthousiasme impressionne impressionnent impressionné impressionnée admire
  plaît plaisent curieux curieuse postule postuler candidature cherche recherche_un vise compte_me compte_bien envisage
  prévois me_former m'y_former me_familiariser perspective prochaine_étape suite_logique mon_objectif mon_souhait
  mon_projet mon_ambition mon_intérêt ma_candidature ma_motivation mon_attention mon_avis mon_sens mes_yeux crois pense
  vois lu noté sais_que conscient consciente convaincu convaincue correspond correspondent rejoignent rappelle semble
  écho chez_vous avec_vous pour_vous rejoindre prépare remercie apprécie volontiers si parle_particulièrement me_parle
  me_parlent l'an_prochain agréer devrait devrais devraient *drait *draient aurai auraient pourraient serait
  mes_objectifs parmi_mes_projets m'engage attends mon_prochain* ma_prochaine mon_rêve base_pour préparation_à
  sensible_à sensible_au
wish_unless_past: passer obtenir acquérir préparer suivre apprendre découvrir similaire* comparable* occasion
  opportunité chance rejoint
copula: est sont
meets: remplis satisfais réponds
asks: cherchez recherchez demandez exigez attendez souhaitez
brings: mets mettre apporte apporter
can: peux capable
not: que_de_nom qu'en_théorie pas jamais ni manque manquent nouveau_pour nouvelle_pour nouveaux_pour inconnu inconnue
  aucune_expérience reste_à lacune que_par que_de_loin que_de_réputation aucune_pratique aucune_connaissance inexistant*
"no": à_défaut faute_de faute_d' sans aucun aucune plutôt_que au_lieu contrairement et_non non_pas
idiom: aucun_mal aucune_difficulté sans_difficulté sans_peine attrait pas_seulement pas_uniquement non_seulement
  pas_de_secret pas_étranger pas_étrangère pas_inconnu pas_à_pas aucun_secret aucun_doute plus_de_secret plus_de_secrets
  pas_de_secrets
background: en_tant_que en_tant_qu' comme après depuis fort_de forte_de fort_d' forte_d' titulaire diplômé diplômée grâce ayant issu issue ancien ancienne
  certifié certifiée actuellement formé formée
experience: expérience expériences expertise connaissance connaissances compétences maîtrise pratique parcours expérimenté expérimentée
gain: acquérir obtenir passer gagner
past: occupé chuté reculé ai a avons ont avais avait étais était étaient fut *ais *ait *aient permis appris ayant
not_past: mais jamais anglais français néerlandais portugais polonais japonais frais délais essais relais fait lait connais sais fais vais désormais
use: utilisons utilisez travaillons travaillez utilise utilisé utilisais travaille travaillé maîtrise connais possède
  détiens titulaire quotidien quotidiennement familier familière familiers parle programme pratique pratiqué outil
  outils logiciel logiciels à_l'aise dispose pas_de_secret pas_de_secrets plus_de_secret plus_de_secrets aucun_secret
  pas_étranger pas_étrangère pas_inconnu familières habitué habituée
worked: travaillé travaillais exercé passé étais été années ans dirigé employé employée vécu
terms: jours_par_semaine heures_par_semaine salaire salarial* prétentions rémunération préavis disponible disponibilité délai_de_congé entrée_en_fonction taux_d'activité commencer
  joignable joindre téléphone référence

# Where clauses end.
contrast: mais bien_que cependant toutefois en_revanche alors_que tandis_que même_si pourtant
link: et ou ainsi_que puis
sub: pourquoi car parce_que puisque lorsque quand où
relative: qui que qu' dont lequel laquelle
refers: que qu' dont lequel laquelle
towards: au_service à_profit à_disposition à_la_disposition
with: avec

# Words that give the next one its part.
as: en_tant_que en_tant_qu' comme étais suis été nommé nommée poste_de devenu devenue
at: aux à au chez pour au_sein rejoint
of: de d' à
start: depuis dès rejoint
within: en
recent: dernières derniers
ahead: premiers premières prochains prochaines
ago: il_y_a
level: niveau catégorie classe permis version type phase cycle bac industrie caces
generic: le la les l' un une des du au aux dans sur sous par entre vers pendant durant lors ce cet cette ces c' ça cela son sa ses leur leurs il elle ils elles
  on se s' y ne n' est sont être avoir peux tout tous toute toutes chaque autre autres aussi également déjà encore très bien plus moins même
  nouveaux nouvelles nouveau nouvelle différents différentes plusieurs total ainsi ensuite aujourd'hui auparavant toujours souvent valide là donc

# Numbers.
over: plus_de plus_d' au_moins au-delà_de pas_moins_de plus_que
about: environ quelque autour_de approximativement
nearly: près_de près_d' presque quasiment bientôt
under: moins_de moins_d' jusqu'à au_plus
and_a_half: et_demi et_demie
