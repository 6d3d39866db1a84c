import { wordSet } from '../../base';

const UNMISTAKABLE = 'nicht sehr muy très molto muito niet não estoy inte ikke';

/** Frequent in German, French, Spanish, Italian, Portuguese, Dutch, Swedish, Polish or Latin, and rare in English. */
export const FOREIGN = wordSet(`der das und ist ich sie ein eine einen zu mit auf sich dem wir aber auch habe bin
  mich mir es le les et est une je il elle nous vous que qui pas dans du des au ce sur avec suis mais ne la el los
  las una por con para pero del se su y está lo che di non sono della è gli ho uma com os eu
  estou het een ik zijn dit och att jag är det og jeg nie się jest sed cum quod ut ${UNMISTAKABLE}`);

/** These count too, beside one of the others. Alone they may be a name, a dialect's spelling or a borrowed word. */
export const WEAKLY_FOREIGN =
  wordSet(`de en un er ja si te ti mi tu al da em um ma ben van wie wer wo von im gut mal bien
  nada todo mas bon trop rien tout bene male bom boa bra hat war die den dir uns als noch hier nein oui sin tan fue era
  sans mon son sa mes moi toi heel erg dat wat zo te op nog mucho poco caro sale cher lent nul super top ok
  hast gar nur tut mala felice parfait tres`);

/** Words of short remarks and opinions in those languages. No English text needs them, even as names. */
export const PLAINLY_FOREIGN = wordSet(`
  nichts kein keine keinen keiner alles immer wieder niemals niemand etwas schon ganz viel viele mehr für über sind
  waren wurde haben hatte bist kann muss wird mein meine dein deine dich ihn ihm ihr einem einer dieser diese dieses
  warum weil wenn oder dass doch jetzt heute leider wirklich bitte danke vielen gerne schlecht schlechte schlechter schlechtes
  gute guter gutes guten schön schöne schöner schrecklich furchtbar teuer langsam schnell freundlich freundliches unfreundlich
  unfreundliches zufrieden unzufrieden enttäuscht enttäuschend traurig glücklich müde liebe hasse lecker sauber schmutzig
  wunderbar ausgezeichnet hervorragend empfehlen empfehlenswert kaputt kalt lieferung qualität preis leid geht
  c'est c'était j'ai j'aime j'adore n'est n'ai n'était qu'il était sont été être jamais toujours beaucoup merci vraiment
  aucun aucune cette ça pourquoi mauvais mauvaise bonne déçu déçue décevant parfaite génial triste heureux
  heureuse agréable désagréable accueil livraison rapide qualité chambre déteste recommande dommage
  nunca siempre gracias estaba están estuvo tengo tiene quiero gusta gustó encanta encantó odio porque también demasiado esto
  esta este eso bueno buena buen buenos malo pésimo pésima excelente servicio comida atención calidad precio producto
  feliz rápido sucio sucia recomiendo recomendable volveré perfecto
  grazie tutto niente sempre troppo questo questa perché anche davvero ottimo ottima pessimo pessima buono buona cattivo
  bellissimo bellissima servizio cibo prodotto deluso delusa consiglio piace perfetto
  obrigado obrigada tudo você foi gostei adorei ruim ótimo ótima péssimo péssima atendimento serviço produto recomendo
  geen niets nooit altijd maar voor zeer goed goede slecht slechte lekker mooi leuk bedankt tevreden ontevreden vriendelijk duur
  mycket aldrig dålig dåligt meget veldig dårlig bardzo dobrze dobry dziękuję polecam çok güzel kötü değil teşekkürler
  tidak sangat bagus terima kasih ${UNMISTAKABLE}`);

/** English has taken these with their accents, which so tell nothing. */
export const BORROWED = wordSet(
  'café cliché crème brûlée décor déjà entrée fiancé fiancée jalapeño naïve résumé touché voilà',
);
