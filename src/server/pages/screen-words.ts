// The words that only a shop's screen has. All but the English are model-translated.

const en = {
  scanToPlay: 'Scan to play',
  scanForResults: 'Scan for the results',
  triesADay: 'Tries a day',
  prizeFrom: 'Score for a prize',
  finalScores: 'Final scores',
};

export const SCREEN_WORDS: Record<string, typeof en> = {
  en,
  ar: {
    scanToPlay: 'امسح الرمز لتلعب',
    scanForResults: 'امسح الرمز لترى النتائج',
    triesADay: 'المحاولات في اليوم',
    prizeFrom: 'نقاط الجائزة',
    finalScores: 'النتائج النهائية',
  },
  de: {
    scanToPlay: 'Scannen und spielen',
    scanForResults: 'Zu den Ergebnissen',
    triesADay: 'Versuche pro Tag',
    prizeFrom: 'Punkte für einen Preis',
    finalScores: 'Endstand',
  },
  es: {
    scanToPlay: 'Escanea y juega',
    scanForResults: 'Escanea y ve los resultados',
    triesADay: 'Intentos al día',
    prizeFrom: 'Puntos para un premio',
    finalScores: 'Resultado final',
  },
  fr: {
    scanToPlay: 'Scanne pour jouer',
    scanForResults: 'Scanne pour les résultats',
    triesADay: 'Essais par jour',
    prizeFrom: 'Score pour un lot',
    finalScores: 'Classement final',
  },
  ja: {
    scanToPlay: 'スキャンして遊ぼう',
    scanForResults: 'スキャンして結果を見る',
    triesADay: '1日の挑戦回数',
    prizeFrom: '賞品がもらえるスコア',
    finalScores: '最終結果',
  },
  ko: {
    scanToPlay: '스캔하고 플레이',
    scanForResults: '스캔하고 결과 보기',
    triesADay: '하루 도전 횟수',
    prizeFrom: '경품 점수',
    finalScores: '최종 결과',
  },
  pt: {
    scanToPlay: 'Escaneie e jogue',
    scanForResults: 'Escaneie e veja o resultado',
    triesADay: 'Tentativas por dia',
    prizeFrom: 'Pontos para um prêmio',
    finalScores: 'Resultado final',
  },
  zh: {
    scanToPlay: '扫码开玩',
    scanForResults: '扫码查看结果',
    triesADay: '每日次数',
    prizeFrom: '获奖分数',
    finalScores: '最终成绩',
  },
};
