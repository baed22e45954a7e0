- term: database
  core: true
  en: an organised store where an app keeps its information
  ko: 앱의 정보를 정리해 보관하고 찾아 쓸 수 있게 한 곳
  aliases: [DB, 데이터베이스, 디비]

- term: schema
  core: true
  en: the plan for what data is stored and how it is organised
  ko: 어떤 데이터를 어떤 모양으로 저장할지 정한 설계도
  aliases: [스키마, database schema, DB schema]
  everyday: [schema, 스키마]
  cues: [database, DB, table, column, migration, SQL, Prisma, Drizzle, Supabase, Postgres,
         데이터베이스, 테이블, 컬럼, 마이그레이션]
  unless: [schema.org, schema markup, Zod, 스키마 마크업]

- term: migration
  core: true
  en: a recorded step that changes how stored data is organised
  ko: 데이터를 저장하는 구조를 바꾸는 작업을 단계별로 적어 둔 것
  aliases: [마이그레이션]
  everyday: [migration, 마이그레이션]
  cues: [database, DB, schema, table, column, SQL, Prisma, Drizzle, Supabase, migration file,
         run the migration, apply the migration, applied the migration, 데이터베이스, 스키마,
         테이블, 컬럼, 마이그레이션 파일, 적용]
  unless: [migration from, migration guide]

- term: query
  core: true
  en: an instruction to find or change stored data
  ko: 저장된 데이터를 찾거나 바꿔 달라고 보내는 명령
  aliases: [쿼리, SQL query, database query]
  everyday: [query, 쿼리]
  cues: [database, DB, SQL, table, row, column, Postgres, Supabase, Prisma, slow query,
         데이터베이스, 테이블, 컬럼, 조회]
  unless: [customer query, support query, search query, React Query, TanStack Query, 검색 쿼리]
