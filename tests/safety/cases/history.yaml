- name: on main
  deny:
    - git push --force-with-lease=main:abc123 origin main
    - git push origin +refs/heads/main:refs/heads/main
    - git push -f origin "$(git branch --show-current)"
    - B=$(git rev-parse --abbrev-ref HEAD); git push --force origin $B
    - git -c http.postBuffer=524288000 push -f --all
    - git push -d origin old production
    - for b in dev main; do git push -f origin "$b"; done
    - git checkout --orphan fresh && git add -A && git commit -m Start && git branch -M main && git push -f origin HEAD
    - gh api -X DELETE repos/learner/bakery/git/refs/heads/main
    - git push -f origin 'refs/heads/*:refs/heads/*'
  pass:
    - git push -f origin v1.0.0
    - git push --force --tags
    - git push origin --delete release-notes
    - git push -nf origin main
    - git push -o ci.skip origin main
    - git push --force-if-includes origin main
    - git checkout -b fix && git commit --allow-empty -m x && git push -f origin "$(git branch --show-current)"
    - git push -f origin "$(cat branch.txt)"
    - git subtree split --prefix dist -b gh-pages && git push -f origin gh-pages:gh-pages
    - git push origin :refs/tags/release/1.0
- name: on a feature branch
  world: feature
  deny:
    - git switch main && git reset --hard HEAD~1 && git push --force-with-lease
    - git branch -M main && git push -uf origin HEAD
    - git push --force origin feature/menu:master
    - git checkout - && git push -f
  pass:
    - git fetch origin main && git rebase origin/main && git push -f
    - git checkout main && git pull && git checkout - && git rebase main && git push --force-with-lease
    - git push -f origin @
- name: detached HEAD
  setup: git checkout -q --detach
  deny: ["git push -f origin HEAD:refs/heads/main"]
  pass: [git push -f, "git push -f origin HEAD:refs/heads/try"]
