import type { Crawler } from './crawler.ts';

type Entry = Pick<Crawler, 'token' | 'purpose'> & Partial<Crawler>;

/** Crawlers that share an operator and a page of documentation. Unverified ones have no page to link to. */
interface Listing {
  readonly operator: string;
  readonly docs?: string;
  readonly crawlers: readonly Entry[];
}

/** Facts as of December 2026. Unless it says otherwise, an entry is verified and obeys robots.txt. */
export const LISTINGS: readonly Listing[] = [
  {
    operator: 'Google',
    docs: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers',
    crawlers: [
      { token: 'Googlebot', purpose: 'search', honoursCrawlDelay: 'no' },
      { token: 'Googlebot-Image', purpose: 'search', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'no' },
      { token: 'Googlebot-Video', purpose: 'search', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'no' },
      {
        token: 'Googlebot-News',
        purpose: 'search',
        fallbackTokens: ['Googlebot'],
        honoursCrawlDelay: 'no',
        controlTokenOnly: true,
      },
      { token: 'Google-InspectionTool', purpose: 'seo', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'no' },
      { token: 'GoogleOther', purpose: 'other', honoursCrawlDelay: 'no' },
      { token: 'GoogleOther-Image', purpose: 'other', fallbackTokens: ['GoogleOther'], honoursCrawlDelay: 'no' },
      { token: 'Google-CloudVertexBot', purpose: 'ai-search', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'no' },
      { token: 'Google-Extended', purpose: 'ai-training', honoursCrawlDelay: 'no', controlTokenOnly: true },
    ],
  },
  {
    operator: 'Google',
    docs: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers',
    crawlers: [
      { token: 'Storebot-Google', purpose: 'other', obeysRobots: 'partly', honoursCrawlDelay: 'no' },
      { token: 'AdsBot-Google', purpose: 'ads', ignoresWildcardGroup: true, honoursCrawlDelay: 'no' },
      { token: 'AdsBot-Google-Mobile', purpose: 'ads', ignoresWildcardGroup: true, honoursCrawlDelay: 'no' },
      { token: 'Mediapartners-Google', purpose: 'ads', ignoresWildcardGroup: true, honoursCrawlDelay: 'no' },
      { token: 'APIs-Google', purpose: 'other', ignoresWildcardGroup: true, honoursCrawlDelay: 'no' },
    ],
  },
  {
    operator: 'Google',
    crawlers: [
      { token: 'Google-Agent', purpose: 'ai-assistant', obeysRobots: 'no', honoursCrawlDelay: 'no', verified: false },
      {
        token: 'Google-GeminiNotebook',
        purpose: 'ai-assistant',
        obeysRobots: 'no',
        honoursCrawlDelay: 'no',
        verified: false,
      },
    ],
  },
  {
    operator: 'Google',
    docs: 'https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers',
    crawlers: [{ token: 'FeedFetcher-Google', purpose: 'other', obeysRobots: 'no', honoursCrawlDelay: 'no' }],
  },
  {
    operator: 'Microsoft',
    docs: 'https://www.bing.com/webmaster/help/which-crawlers-does-bing-use-8c184ec0',
    crawlers: [
      { token: 'bingbot', purpose: 'search', fallbackTokens: ['msnbot'], honoursCrawlDelay: 'yes' },
      { token: 'adidxbot', purpose: 'ads', obeysRobots: 'unknown' },
    ],
  },
  {
    operator: 'Yandex',
    docs: 'https://yandex.ru/support/webmaster/en/robot-workings/check-yandex-robots',
    crawlers: [
      { token: 'YandexBot', purpose: 'search', fallbackTokens: ['Yandex'], honoursCrawlDelay: 'no' },
      {
        token: 'YandexMobileBot',
        purpose: 'search',
        ignoresWildcardGroup: true,
        obeysRobots: 'partly',
        honoursCrawlDelay: 'no',
      },
    ],
  },
  {
    operator: 'Yandex',
    crawlers: [
      {
        token: 'YandexImages',
        purpose: 'search',
        fallbackTokens: ['Yandex'],
        honoursCrawlDelay: 'no',
        verified: false,
      },
      { token: 'YandexAdditionalBot', purpose: 'ai-search', honoursCrawlDelay: 'no', verified: false },
    ],
  },
  {
    operator: 'Baidu',
    crawlers: [
      { token: 'Baiduspider', purpose: 'search', verified: false },
      { token: 'Baiduspider-image', purpose: 'search', fallbackTokens: ['Baiduspider'], verified: false },
    ],
  },
  { operator: 'DuckDuckGo', crawlers: [{ token: 'DuckDuckBot', purpose: 'search', verified: false }] },
  {
    operator: 'DuckDuckGo',
    docs: 'https://duckduckgo.com/duckduckgo-help-pages/results/duckassistbot/',
    crawlers: [{ token: 'DuckAssistBot', purpose: 'ai-search' }],
  },
  {
    operator: 'Apple',
    docs: 'https://support.apple.com/en-us/119829',
    crawlers: [
      { token: 'Applebot', purpose: 'search', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'no' },
      { token: 'Applebot-Extended', purpose: 'ai-training', honoursCrawlDelay: 'no', controlTokenOnly: true },
    ],
  },
  {
    operator: 'Seznam',
    docs: 'https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control',
    crawlers: [{ token: 'SeznamBot', purpose: 'search' }],
  },
  { operator: 'Naver', crawlers: [{ token: 'Yeti', purpose: 'search', verified: false }] },
  {
    operator: 'Mojeek',
    docs: 'https://www.mojeek.com/bot.html',
    crawlers: [{ token: 'MojeekBot', purpose: 'search', honoursCrawlDelay: 'no' }],
  },
  { operator: 'Yahoo', crawlers: [{ token: 'Slurp', purpose: 'search', obeysRobots: 'unknown', verified: false }] },
  { operator: 'Huawei', crawlers: [{ token: 'PetalBot', purpose: 'search', verified: false }] },
  { operator: 'Qwant', crawlers: [{ token: 'Qwantbot', purpose: 'search', obeysRobots: 'unknown', verified: false }] },
  {
    operator: 'OpenAI',
    docs: 'https://developers.openai.com/api/docs/bots',
    crawlers: [
      { token: 'GPTBot', purpose: 'ai-training' },
      { token: 'OAI-SearchBot', purpose: 'ai-search' },
      { token: 'ChatGPT-User', purpose: 'ai-assistant', obeysRobots: 'partly' },
      { token: 'OAI-AdsBot', purpose: 'ads', obeysRobots: 'unknown' },
    ],
  },
  {
    operator: 'Anthropic',
    docs: 'https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler',
    crawlers: [
      { token: 'ClaudeBot', purpose: 'ai-training', honoursCrawlDelay: 'yes' },
      { token: 'Claude-SearchBot', purpose: 'ai-search', honoursCrawlDelay: 'yes' },
      { token: 'Claude-User', purpose: 'ai-assistant', honoursCrawlDelay: 'yes' },
    ],
  },
  {
    operator: 'Perplexity',
    docs: 'https://docs.perplexity.ai/guides/bots',
    crawlers: [
      { token: 'PerplexityBot', purpose: 'ai-search' },
      { token: 'Perplexity-User', purpose: 'ai-assistant', obeysRobots: 'no' },
    ],
  },
  {
    operator: 'Meta',
    docs: 'https://developers.facebook.com/docs/sharing/webmasters/web-crawlers',
    crawlers: [
      { token: 'meta-externalagent', purpose: 'ai-training' },
      { token: 'meta-webindexer', purpose: 'ai-search' },
      { token: 'meta-externalfetcher', purpose: 'ai-assistant', obeysRobots: 'partly' },
      { token: 'meta-externalads', purpose: 'ads' },
      { token: 'facebookexternalhit', purpose: 'social', obeysRobots: 'partly' },
    ],
  },
  {
    operator: 'Amazon',
    docs: 'https://developer.amazon.com/amazonbot',
    crawlers: [
      { token: 'Amazonbot', purpose: 'ai-training', honoursCrawlDelay: 'no' },
      { token: 'Amzn-SearchBot', purpose: 'ai-search', honoursCrawlDelay: 'no' },
      { token: 'Amzn-User', purpose: 'ai-assistant', obeysRobots: 'partly', honoursCrawlDelay: 'no' },
    ],
  },
  {
    operator: 'Mistral AI',
    crawlers: [
      { token: 'MistralAI-Training', purpose: 'ai-training', verified: false },
      { token: 'MistralAI-Index', purpose: 'ai-search', verified: false },
      { token: 'MistralAI-User', purpose: 'ai-assistant', verified: false },
    ],
  },
  {
    operator: 'Common Crawl',
    docs: 'https://commoncrawl.org/ccbot',
    crawlers: [{ token: 'CCBot', purpose: 'ai-training', honoursCrawlDelay: 'yes' }],
  },
  {
    operator: 'ByteDance',
    crawlers: [{ token: 'Bytespider', purpose: 'ai-training', obeysRobots: 'unknown', verified: false }],
  },
  { operator: 'Ai2', crawlers: [{ token: 'AI2Bot', purpose: 'ai-training', verified: false }] },
  {
    operator: 'ImageSift',
    docs: 'https://imagesift.com/about',
    crawlers: [{ token: 'ImagesiftBot', purpose: 'other', fallbackTokens: ['Googlebot'], honoursCrawlDelay: 'yes' }],
  },
  { operator: 'Diffbot', crawlers: [{ token: 'Diffbot', purpose: 'other', obeysRobots: 'partly', verified: false }] },
  {
    operator: 'Ahrefs',
    docs: 'https://ahrefs.com/robot',
    crawlers: [
      { token: 'AhrefsBot', purpose: 'seo', honoursCrawlDelay: 'yes' },
      { token: 'AhrefsSiteAudit', purpose: 'seo', obeysRobots: 'partly', honoursCrawlDelay: 'yes' },
    ],
  },
  { operator: 'Semrush', docs: 'https://www.semrush.com/bot/', crawlers: [{ token: 'SemrushBot', purpose: 'seo' }] },
  {
    operator: 'Majestic',
    docs: 'https://mj12bot.com',
    crawlers: [{ token: 'MJ12bot', purpose: 'seo', honoursCrawlDelay: 'yes' }],
  },
  { operator: 'Moz', crawlers: [{ token: 'dotbot', purpose: 'seo', honoursCrawlDelay: 'yes', verified: false }] },
  {
    operator: 'Moz',
    docs: 'https://moz.com/help/moz-procedures/crawlers/rogerbot',
    crawlers: [{ token: 'rogerbot', purpose: 'seo', honoursCrawlDelay: 'yes' }],
  },
  {
    operator: 'Screaming Frog',
    docs: 'https://www.screamingfrog.co.uk/guides/robots-txt/',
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
  {
    operator: 'Pinterest',
    docs: 'https://help.pinterest.com/en/business/article/pinterest-crawler',
    crawlers: [{ token: 'Pinterestbot', purpose: 'social' }],
  },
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
  {
    operator: 'Scrapy project',
    docs: 'https://github.com/scrapy/scrapy',
    crawlers: [{ token: 'Scrapy', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
  {
    operator: 'GNU Project',
    docs: 'https://www.gnu.org/software/wget/manual/',
    crawlers: [{ token: 'Wget', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
  {
    operator: 'Colly project',
    docs: 'https://github.com/gocolly/colly',
    crawlers: [{ token: 'colly', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
  {
    operator: 'Python Software Foundation',
    docs: 'https://docs.python.org/3/library/urllib.robotparser.html',
    crawlers: [{ token: 'Python-urllib', purpose: 'library', obeysRobots: 'partly', honoursCrawlDelay: 'no' }],
  },
];
