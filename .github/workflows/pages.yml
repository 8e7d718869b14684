# Needs Settings > Pages > Source set to "GitHub Actions".
name: Publish the web version

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  site:
    permissions:
      contents: read
      pages: read
    uses: ./.github/workflows/site.yml
    with:
      for-pages: true

  deploy:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
