import type { Crawler } from './crawler.ts';

type Entry = Pick<Crawler, 'token' | 'purpose'> & Partial<Crawler>;

/** An operator's crawlers, with the facts that hold for all of them. */
interface Listing extends Partial<Crawler> {
  readonly operator: string;
  readonly crawlers: readonly Entry[];
}

/**
 * Facts as of December 2026, each under the operator's page that it rests on. Unless it says otherwise, an entry is
 * verified and obeys robots.txt.
 */
export const LISTINGS: readonly Listing[] = [
  // https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers
  {
    operator: 'Google',
    honoursCrawlDelay: 'no',
    crawlers: [
      { token: 'Googlebot', purpose: 'search' },
      { token: 'Googlebot-Image', purpose: 'search', fallbackTokens: ['Googlebot'] },
      { token: 'Googlebot-Video', purpose: 'search', fallbackTokens: ['Googlebot'] },
      { token: 'Googlebot-News', purpose: 'search', fallbackTokens: ['Googlebot'], controlTokenOnly: true },
      { token: 'Google-InspectionTool', purpose: 'seo', fallbackTokens: ['Googlebot'] },
      { token: 'GoogleOther', purpose: 'other' },
      { token: 'GoogleOther-Image', purpose: 'other', fallbackTokens: ['GoogleOther'] },
      { token: 'Google-CloudVertexBot', purpose: 'ai-search', fallbackTokens: ['Googlebot'] },
      { token: 'Google-Extended', purpose: 'ai-training', controlTokenOnly: true },
    ],
  },
  // https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers
  {
    operator: 'Google',
    honoursCrawlDelay: 'no',
    crawlers: [
      { token: 'Storebot-Google', purpose: 'other', obeysRobots: 'partly' },
      { token: 'AdsBot-Google', purpose: 'ads', ignoresWildcardGroup: true },
      { token: 'AdsBot-Google-Mobile', purpose: 'ads', ignoresWildcardGroup: true },
      { token: 'Mediapartners-Google', purpose: 'ads', ignoresWildcardGroup: true },
      { token: 'APIs-Google', purpose: 'other', ignoresWildcardGroup: true },
    ],
  },
  {
    operator: 'Google',
    obeysRobots: 'no',
    honoursCrawlDelay: 'no',
    verified: false,
    crawlers: [
      { token: 'Google-Agent', purpose: 'ai-assistant' },
      { token: 'Google-GeminiNotebook', purpose: 'ai-assistant' },
    ],
  },
  // https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers
  {
    operator: 'Google',
    crawlers: [{ token: 'FeedFetcher-Google', purpose: 'other', obeysRobots: 'no', honoursCrawlDelay: 'no' }],
  },
  // https://www.bing.com/webmaster/help/which-crawlers-does-bing-use-8c184ec0
  {
    operator: 'Microsoft',
    crawlers: [
      { token: 'bingbot', purpose: 'search', fallbackTokens: ['msnbot'], honoursCrawlDelay: 'yes' },
      { token: 'adidxbot', purpose: 'ads', obeysRobots: 'unknown' },
    ],
  },
  // https://yandex.ru/support/webmaster/en/robot-workings/check-yandex-robots
  {
    operator: 'Yandex',
    honoursCrawlDelay: 'no',
    crawlers: [
      { token: 'YandexBot', purpose: 'search', fallbackTokens: ['Yandex'] },
      { token: 'YandexMobileBot', purpose: 'search', ignoresWildcardGroup: true, obeysRobots: 'partly' },
    ],
  },
  {
    operator: 'Yandex',
    honoursCrawlDelay: 'no',
    verified: false,
    crawlers: [
      { token: 'YandexImages', purpose: 'search', fallbackTokens: ['Yandex'] },
      { token: 'YandexAdditionalBot', purpose: 'ai-search' },
    ],
  },
  {
    operator: 'Baidu',
    verified: false,
    crawlers: [
      { token: 'Baiduspider', purpose: 'search' },
      { token: 'Baiduspider-image', purpose: 'search', fallbackTokens: ['Baiduspider'] },
    ],
  },
  { operator: 'DuckDuckGo', crawlers: [{ token: 'DuckDuckBot', purpose: 'search', verified: false }] },
  // https://duckduckgo.com/duckduckgo-help-pages/results/duckassistbot/
  { operator: 'DuckDuckGo', crawlers: [{ token: 'DuckAssistBot', purpose: 'ai-search' }] },
  // https://support.apple.com/en-us/119829
  {
    operator: 'Apple',
    honoursCrawlDelay: 'no',
    crawlers: [
      { token: 'Applebot', purpose: 'search', fallbackTokens: ['Googlebot'] },
      { token: 'Applebot-Extended', purpose: 'ai-training', controlTokenOnly: true },
    ],
  },
  // https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control
  { operator: 'Seznam', crawlers: [{ token: 'SeznamBot', purpose: 'search' }] },
  { operator: 'Naver', crawlers: [{ token: 'Yeti', purpose: 'search', verified: false }] },
  // https://www.mojeek.com/bot.html
  { operator: 'Mojeek', crawlers: [{ token: 'MojeekBot', purpose: 'search', honoursCrawlDelay: 'no' }] },
  { operator: 'Yahoo', crawlers: [{ token: 'Slurp', purpose: 'search', obeysRobots: 'unknown', verified: false }] },
  { operator: 'Huawei', crawlers: [{ token: 'PetalBot', purpose: 'search', verified: false }] },
  { operator: 'Qwant', crawlers: [{ token: 'Qwantbot', purpose: 'search', obeysRobots: 'unknown', verified: false }] },
  // https://developers.openai.com/api/docs/bots
  {
    operator: 'OpenAI',
    crawlers: [
      { token: 'GPTBot', purpose: 'ai-training' },
      { token: 'OAI-SearchBot', purpose: 'ai-search' },
      { token: 'ChatGPT-User', purpose: 'ai-assistant', obeysRobots: 'partly' },
      { token: 'OAI-AdsBot', purpose: 'ads', obeysRobots: 'unknown' },
    ],
  },
  // https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler
  {
    operator: 'Anthropic',
    honoursCrawlDelay: 'yes',
    crawlers: [
      { token: 'ClaudeBot', purpose: 'ai-training' },
      { token: 'Claude-SearchBot', purpose: 'ai-search' },
      { token: 'Claude-User', purpose: 'ai-assistant' },
    ],
  },
  // https://docs.perplexity.ai/guides/bots
  {
    operator: 'Perplexity',
    crawlers: [
      { token: 'PerplexityBot', purpose: 'ai-search' },
      { token: 'Perplexity-User', purpose: 'ai-assistant', obeysRobots: 'no' },
    ],
  },
  // https://developers.facebook.com/docs/sharing/webmasters/web-crawlers
  {
    operator: 'Meta',
    crawlers: [
      { token: 'meta-externalagent', purpose: 'ai-training' },
      { token: 'meta-webindexer', purpose: 'ai-search' },
      { token: 'meta-externalfetcher', purpose: 'ai-assistant', obeysRobots: 'partly' },
      { token: 'meta-externalads', purpose: 'ads' },
      { token: 'facebookexternalhit', purpose: 'social', obeysRobots: 'partly' },
    ],
  },
  // https://developer.amazon.com/amazonbot
  {
    operator: 'Amazon',
    honoursCrawlDelay: 'no',
    crawlers: [
      { token: 'Amazonbot', purpose: 'ai-training' },
      { token: 'Amzn-SearchBot', purpose: 'ai-search' },
      { token: 'Amzn-User', purpose: 'ai-assistant', obeysRobots: 'partly' },
    ],
  },
  {
    operator: 'Mistral AI',
    verified: false,
    crawlers: [
      { token: 'MistralAI-Training', purpose: 'ai-training' },
      { token: 'MistralAI-Index', purpose: 'ai-search' },
      { token: 'MistralAI-User', purpose: 'ai-assistant' },
    ],
  },
  // https://commoncrawl.org/ccbot
  { operator: 'Common Crawl', crawlers: [{ token: 'CCBot', purpose: 'ai-training', honoursCrawlDelay: 'yes' }] },
  {
    operator: 'ByteDance',
    crawlers: [{ token: 'Bytespider', purpose: 'ai-training', obeysRobots: 'unknown', verified: false }],
  },
  { operator: 'Ai2', crawlers: [{ token: 'AI2Bot', purpose: 'ai-training', verified: false }] },
  // https://imagesift.com/about
  {
    operator: 'ImageSift',
    crawlers: [{ token: 'ImagesiftBot', purpose: 'other', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'yes' }],
  },
  { operator: 'Diffbot', crawlers: [{ token: 'Diffbot', purpose: 'other', obeysRobots: 'partly', verified: false }] },
  // https://ahrefs.com/robot
  {
    operator: 'Ahrefs',
    honoursCrawlDelay: 'yes',
    crawlers: [
      { token: 'AhrefsBot', purpose: 'seo' },
      { token: 'AhrefsSiteAudit', purpose: 'seo', obeysRobots: 'partly' },
    ],
  },
  // https://www.semrush.com/bot/
  { operator: 'Semrush', crawlers: [{ token: 'SemrushBot', purpose: 'seo' }] },
  // https://mj12bot.com
  { operator: 'Majestic', crawlers: [{ token: 'MJ12bot', purpose: 'seo', honoursCrawlDelay: 'yes' }] },
  { operator: 'Moz', crawlers: [{ token: 'dotbot', purpose: 'seo', honoursCrawlDelay: 'yes', verified: false }] },
  // https://moz.com/help/moz-procedures/crawlers/rogerbot
  { operator: 'Moz', crawlers: [{ token: 'rogerbot', purpose: 'seo', honoursCrawlDelay: 'yes' }] },
  // https://www.screamingfrog.co.uk/guides/robots-txt/
  {
    operator: 'Screaming Frog',
    crawlers: [
      { token: 'Screaming Frog SEO Spider', purpose: 'seo', fallbackTokens: ['Googlebot'], obeysRobots: 'partly' },
    ],
  },
  { operator: 'X', crawlers: [{ token: 'Twitterbot', purpose: 'social', verified: false }] },
  {
    operator: 'LinkedIn',
    crawlers: [{ token: 'LinkedInBot', purpose: 'social', obeysRobots: 'unknown', verified: false }],
  },
  {
    operator: 'Slack',
    crawlers: [
      {
        token: 'Slackbot-LinkExpanding',
        purpose: 'social',
        obeysRobots: 'no',
        honoursCrawlDelay: 'no',
        verified: false,
      },
    ],
  },
  // https://help.pinterest.com/en/business/article/pinterest-crawler
  { operator: 'Pinterest', crawlers: [{ token: 'Pinterestbot', purpose: 'social' }] },
  {
    operator: 'Discord',
    crawlers: [{ token: 'Discordbot', purpose: 'social', obeysRobots: 'unknown', verified: false }],
  },
  {
    operator: 'Internet Archive',
    crawlers: [{ token: 'archive.org_bot', purpose: 'archive', obeysRobots: 'unknown', verified: false }],
  },
  {
    operator: 'Alexa Internet (historical)',
    crawlers: [{ token: 'ia_archiver', purpose: 'archive', obeysRobots: 'unknown', verified: false }],
  },
  // https://github.com/scrapy/scrapy
  {
    operator: 'Scrapy project',
    crawlers: [{ token: 'Scrapy', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
  // https://www.gnu.org/software/wget/manual/
  {
    operator: 'GNU Project',
    crawlers: [{ token: 'Wget', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
  // https://github.com/gocolly/colly
  {
    operator: 'Colly project',
    crawlers: [{ token: 'colly', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
  // https://docs.python.org/3/library/urllib.robotparser.html
  {
    operator: 'Python Software Foundation',
    crawlers: [{ token: 'Python-urllib', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
];
